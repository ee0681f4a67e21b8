# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/reasoning-only
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Hidden reasoning took the whole budget, so the content is empty. Asking again ends the same way.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-85aa
  max_tokens: 119
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-85aa","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":119,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-58c3c519db8637f7c8f8caf0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_73e9e89954","usage":null,"obfuscation":"452"}

        data: {"id":"chatcmpl-58c3c519db8637f7c8f8caf0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_73e9e89954","usage":null,"obfuscation":"28da"}

        data: {"id":"chatcmpl-58c3c519db8637f7c8f8caf0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[],"usage":{"prompt_tokens":89,"completion_tokens":119,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":119,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_73e9e89954","obfuscation":"7ca54"}

        data: [DONE]

    chunks: [350, 309, 499, 14]
version: 1
