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
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_tokens":31,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"content\":
        \"}}</tool_call>"},"id":"UoSBVcPmBQHDDI3aOhUli5G6NkgDfK4A"}]}}],"created":1798916293,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":307,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-cEUhN15LIX9CxF9qaEIL7rQ7Qm6CLGjD","timings":{"cache_n":1,"prompt_n":306,"prompt_ms":2628.92,"prompt_per_token_ms":8.59124183006536,"prompt_per_second":116.39760814326796,"predicted_n":31,"predicted_ms":3388.277,"predicted_per_token_ms":109.29925806451612,"predicted_per_second":9.14919293788554}}'
version: 1
