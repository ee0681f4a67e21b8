# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/proxy-empty-reason-after-length
  protocol: openai-chat
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A server that writes an empty string for no reason does so after the `length` too. It takes nothing back.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-9f27
  max_tokens: 706
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9f27","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":706,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"358"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"23e1"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"f3c14"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"bb4a8e"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"7ccfeeb"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":""}],"service_tier":"default","system_fingerprint":"fp_929ff91ec1","usage":null,"obfuscation":"7ccfeeb"}

        data: {"id":"chatcmpl-827766c5fd47e521db4ea079","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9f27-2024-08-06","choices":[],"usage":{"prompt_tokens":61,"completion_tokens":706,"total_tokens":767,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_929ff91ec1","obfuscation":"8442ee96"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 312, 306, 500, 14]
version: 1
