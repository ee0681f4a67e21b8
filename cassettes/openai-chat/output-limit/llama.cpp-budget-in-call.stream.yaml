metadata:
  format: 1
  id: openai-chat/output-limit/llama.cpp-budget-in-call
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [length]
  needs: [tools]
  model: smol-4662
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"role":"assistant","content":null,"tool_calls":[{"id":"example00","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"}}]},{"role":"tool","tool_call_id":"example00","content":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"role":"assistant","content":null,"tool_calls":[{"id":"example01","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_tokens":31,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916293,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"JfoD5lcG0bPJOerVb5qRzcUC2jo2TkiA","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798916294,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"}"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"</"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tool"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"_"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"call"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":">"}}]}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798916295,"id":"chatcmpl-c2qvcW2tAq3bm2oQ6eqlvf5EwB6p9Kv8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":307,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":306}},"timings":{"cache_n":306,"prompt_n":1,"prompt_ms":115.549,"prompt_per_token_ms":115.549,"prompt_per_second":8.654337121048213,"predicted_n":31,"predicted_ms":2119.472,"predicted_per_token_ms":68.37006451612903,"predicted_per_second":14.626284282123093}}

        data: [DONE]

    chunks: [250, 350, 273, 278, 274, 275, 272, 273, 275, 272, 275, 272, 766, 14]
version: 1
