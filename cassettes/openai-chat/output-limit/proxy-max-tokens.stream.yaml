# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/proxy-max-tokens
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: 'stirrup 0.2.1: stirrup/clients/chat_completions_client.py (secondhand: a client accepts the word); built on the
    envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml'
  why: A relay left the upstream's word for a spent budget as it was.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: gpt-4o-372f
  max_tokens: 533
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-372f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":533,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_863dadb3fb","usage":null,"obfuscation":"c80"}

        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_863dadb3fb","usage":null,"obfuscation":"09a7"}

        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_863dadb3fb","usage":null,"obfuscation":"5e59d"}

        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_863dadb3fb","usage":null,"obfuscation":"35a4b3"}

        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"max_tokens"}],"service_tier":"default","system_fingerprint":"fp_863dadb3fb","usage":null,"obfuscation":"962b9c9"}

        data: {"id":"chatcmpl-091675dc8774423c3a3cc5a0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[],"usage":{"prompt_tokens":52,"completion_tokens":533,"total_tokens":585,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_863dadb3fb","obfuscation":"6604f92b"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 316, 500, 14]
version: 1
