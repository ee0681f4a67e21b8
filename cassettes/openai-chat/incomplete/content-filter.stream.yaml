# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/content-filter
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A filter stopped the reply. The text that came before it is not the whole answer.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  model: gpt-4o-7795
  max_tokens: 533
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7795","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":533,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_aac1fef71d","usage":null,"obfuscation":"091"}

        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_aac1fef71d","usage":null,"obfuscation":"083e"}

        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_aac1fef71d","usage":null,"obfuscation":"ec61f"}

        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_aac1fef71d","usage":null,"obfuscation":"531c29"}

        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"content_filter"}],"service_tier":"default","system_fingerprint":"fp_aac1fef71d","usage":null,"obfuscation":"4d73621"}

        data: {"id":"chatcmpl-64650724eddaf097f5ce5a48","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[],"usage":{"prompt_tokens":52,"completion_tokens":27,"total_tokens":79,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_aac1fef71d","obfuscation":"e1327a32"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 320, 498, 14]
version: 1
