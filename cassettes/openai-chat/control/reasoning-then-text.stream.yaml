# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/reasoning-then-text
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: constructed
  source: https://api-docs.deepseek.com/guides/reasoning_model
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a8fb
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a8fb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":809,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"reasoning_content":"The question is about"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"reasoning_content":" a harbour, so one pl"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"reasoning_content":"ain sentence will do."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-cdebf45faf603aad92907018","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 252, 252, 252, 240, 240, 240, 211, 220, 14]
version: 1
