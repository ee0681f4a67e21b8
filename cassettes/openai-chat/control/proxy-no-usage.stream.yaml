# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-no-usage
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/types/chat/chat_completion_chunk.py (`usage` is optional); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A server need not report usage in a stream. The reply is whole, and no other call's counts belong to it.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a5c0
  max_tokens: 126
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a5c0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":126,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-39d9c89ae31d917e8e3cd857","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a5c0-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f7da369f5e","usage":null,"obfuscation":"599"}

        data: {"id":"chatcmpl-39d9c89ae31d917e8e3cd857","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a5c0-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f7da369f5e","usage":null,"obfuscation":"3c05"}

        data: {"id":"chatcmpl-39d9c89ae31d917e8e3cd857","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a5c0-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f7da369f5e","usage":null,"obfuscation":"38df1"}

        data: {"id":"chatcmpl-39d9c89ae31d917e8e3cd857","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a5c0-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f7da369f5e","usage":null,"obfuscation":"075369"}

        data: {"id":"chatcmpl-39d9c89ae31d917e8e3cd857","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a5c0-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_f7da369f5e","usage":null,"obfuscation":"3913315"}

        data: [DONE]

    chunks: [350, 336, 337, 338, 310, 14]
version: 1
