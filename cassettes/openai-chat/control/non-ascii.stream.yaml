# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/non-ascii
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [stop]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gpt-4o-c633
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c633","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"O porto é calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"o, 港は静かです, и л"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"одки дома ⛵🌊."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ae18aa55cda7957cead220ab","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 236, 249, 247, 211, 220, 14]
version: 1
