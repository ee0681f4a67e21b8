metadata:
  format: 1
  id: openai-chat/output-limit/llama.cpp-budget-in-text
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-69d7
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"max_tokens":19,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916286,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Once"}}],"created":1798916286,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" upon"}}],"created":1798916286,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798916286,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798916286,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lived"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brave"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dragon"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" named"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ly"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ra"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ly"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ra"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fierce"}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798916287,"id":"chatcmpl-tYsmqXd5kWCetEFk6iBCYnbyjGQy1V9w","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":18,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":1,"prompt_ms":30.465,"prompt_per_token_ms":30.465,"prompt_per_second":32.82455276546857,"predicted_n":19,"predicted_ms":699.889,"predicted_per_token_ms":36.836263157894734,"predicted_per_second":27.14716190710241}}

        data: [DONE]

    chunks: [483, 234, 231, 234, 230, 235, 235, 231, 235, 236, 235, 232, 231, 230, 232, 231, 233, 231, 236, 759, 14]
version: 1
