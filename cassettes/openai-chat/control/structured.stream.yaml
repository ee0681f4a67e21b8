# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":"{\"title\": \"The harbour\","},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":" \"summary\": \"Calm water "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{"content":"and boats coming in.\"}"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-97288bf72ff65346ca522da7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64de-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 249, 248, 244, 211, 220, 14]
version: 1
