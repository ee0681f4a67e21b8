# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/reasoning-only
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-77d8cbb2c8f81cfe8111d39c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77d8cbb2c8f81cfe8111d39c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-77d8cbb2c8f81cfe8111d39c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":119,"total_tokens":140,"completion_tokens_details":{"reasoning_tokens":119}}}

        data: [DONE]

    chunks: [255, 213, 275, 14]
version: 1
