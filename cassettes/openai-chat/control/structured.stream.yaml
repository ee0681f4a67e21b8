# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [stop]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gpt-4o-64de
  max_tokens: 926
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-64de","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":926,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c74109fb6d","usage":null,"obfuscation":"e88"}

        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":"{\"title\": \"The harbour\","},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c74109fb6d","usage":null,"obfuscation":"a170"}

        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":" \"summary\": \"Calm water "},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c74109fb6d","usage":null,"obfuscation":"aa59e"}

        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":"and boats coming in.\"}"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c74109fb6d","usage":null,"obfuscation":"3cd391"}

        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_c74109fb6d","usage":null,"obfuscation":"6b2ade9"}

        data: {"id":"chatcmpl-14881de3af62438932a360f2","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[],"usage":{"prompt_tokens":76,"completion_tokens":13,"total_tokens":89,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_c74109fb6d","obfuscation":"6fb55317"}

        data: [DONE]

    chunks: [350, 345, 345, 342, 310, 498, 14]
version: 1
