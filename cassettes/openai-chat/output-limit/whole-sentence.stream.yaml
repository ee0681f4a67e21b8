# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/whole-sentence
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4_1_mini_tiny_plain_one.yaml
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-13c7
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-13c7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":677,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","usage":null,"obfuscation":"9b9"}

        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","usage":null,"obfuscation":"b4f8"}

        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","usage":null,"obfuscation":"9cf9b"}

        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","usage":null,"obfuscation":"87f9d5"}

        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","usage":null,"obfuscation":"991f2b0"}

        data: {"id":"chatcmpl-a821f8336975854cf14aff61","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":677,"total_tokens":750,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_313a9d6e3e","obfuscation":"c5d71da3"}

        data: [DONE]

    chunks: [350, 336, 337, 338, 312, 500, 14]
version: 1
