# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/workbuddy-empty-finish-reason
  protocol: openai-chat
  provider: workbuddy
  level: dialect
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3, https://github.com/aaif-goose/goose/pull/10258
  why: Every chunk before the last has `""` for its reason. That is not the end, and more of the call follows.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-0c51
  max_tokens: 619
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0c51","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":619,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_995e755c69ce8188846aef52","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-5121bfa7bcff15e849217fd1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0c51-2024-08-06","choices":[],"usage":{"prompt_tokens":56,"completion_tokens":39,"total_tokens":95}}

        data: [DONE]

    chunks: [255, 336, 284, 285, 280, 217, 220, 14]
version: 1
