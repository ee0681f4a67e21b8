# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-held-open
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/vastsa/PI-Desktop/issues/130 (seen there on Responses); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The last event has come, and the server leaves the body open. The reply is whole, so return it at once.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  held_open: true
  model: gpt-4o-87d7
  max_tokens: 276
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-87d7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":276,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","usage":null,"obfuscation":"69e"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","usage":null,"obfuscation":"d942"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","usage":null,"obfuscation":"692b4"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","usage":null,"obfuscation":"f21fc0"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","usage":null,"obfuscation":"b48111c"}

        data: {"id":"chatcmpl-ae44461e4feef7f4e115a4fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-87d7-2024-08-06","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":29,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_13a13fdbe1","obfuscation":"0130031b"}

        data: [DONE]

    chunks: [350, 336, 337, 338, 310, 499, 14]
version: 1
