# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4_1_mini_tiny_plain_one.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [structured_output]
  model: gpt-4o-2d07
  max_tokens: 106
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2d07","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":106,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","usage":null,"obfuscation":"2cb"}

        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":"{\"title\": \"The ha"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","usage":null,"obfuscation":"e7df"}

        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":"rbour\", \"summary\""},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","usage":null,"obfuscation":"0737a"}

        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":": \"Calm water and"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","usage":null,"obfuscation":"1e313b"}

        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","usage":null,"obfuscation":"f558ebc"}

        data: {"id":"chatcmpl-5e88fb47264343ce63aeee94","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[],"usage":{"prompt_tokens":76,"completion_tokens":106,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_112bf1eeb2","obfuscation":"fdb07156"}

        data: [DONE]

    chunks: [350, 337, 338, 337, 312, 500, 14]
version: 1
