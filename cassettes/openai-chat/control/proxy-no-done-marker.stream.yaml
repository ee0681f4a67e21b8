# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-no-done-marker
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The finish reason came, so the reply is whole even though `[DONE]` never follows.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-c319
  max_tokens: 276
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c319","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":276,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_bb99e069bc","usage":null,"obfuscation":"4c9"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_bb99e069bc","usage":null,"obfuscation":"9861"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_bb99e069bc","usage":null,"obfuscation":"8f183"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_bb99e069bc","usage":null,"obfuscation":"def7f7"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_bb99e069bc","usage":null,"obfuscation":"f439143"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c319-2024-08-06","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":29,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_bb99e069bc","obfuscation":"8419e704"}

    chunks: [350, 336, 337, 338, 310, 499]
version: 1
