# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/open-webui-early-stop-text
  protocol: openai-chat
  provider: open-webui
  level: dialect
  provenance: constructed
  source: https://github.com/1jehuang/jcode/issues/1326
  why: A chunk with `stop` follows every piece of the text. The reply goes on until the stream ends.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-2980
  max_tokens: 213
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2980","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":213,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7d44980dbd8635218de13558","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2980-2024-08-06","choices":[],"usage":{"prompt_tokens":60,"completion_tokens":40,"total_tokens":100}}

        data: [DONE]

    chunks: [255, 240, 211, 240, 211, 240, 211, 221, 14]
version: 1
