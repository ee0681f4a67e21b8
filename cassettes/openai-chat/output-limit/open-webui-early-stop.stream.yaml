# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/open-webui-early-stop
  protocol: openai-chat
  provider: open-webui
  level: dialect
  provenance: constructed
  source: https://github.com/1jehuang/jcode/issues/1326
  why: Chunks with `stop` come between the pieces of the text. The last reason counts, and it is `length`.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-05a4
  max_tokens: 926
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-05a4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":926,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-adb731c310f6e347ec5aae5a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-05a4-2024-08-06","choices":[],"usage":{"prompt_tokens":76,"completion_tokens":926,"total_tokens":1002}}

        data: [DONE]

    chunks: [255, 239, 211, 239, 211, 237, 213, 223, 14]
version: 1
