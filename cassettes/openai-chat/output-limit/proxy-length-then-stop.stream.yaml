# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/proxy-length-then-stop
  protocol: openai-chat
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A relay ends every stream with a `stop` of its own. No text follows the `length`, so the reply is cut.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-a10e
  max_tokens: 676
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a10e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":676,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"fc0"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"bc56"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"8d0aa"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"312c81"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"9e0857c"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_b02d641443","usage":null,"obfuscation":"9e0857c"}

        data: {"id":"chatcmpl-97f070863497485b2bda63df","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a10e-2024-08-06","choices":[],"usage":{"prompt_tokens":72,"completion_tokens":676,"total_tokens":748,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_b02d641443","obfuscation":"d78a727e"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 312, 310, 500, 14]
version: 1
