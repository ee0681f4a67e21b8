metadata:
  format: 1
  id: ollama/output-limit/ollama-budget-in-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-0d46
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"role":"assistant","content":"","tool_calls":[{"id":"example00","function":{"name":"write_file","arguments":{"content":"The
      boats left the harbour at dawn."}}}]},{"role":"tool","content":"ok","tool_name":"write_file","tool_call_id":"example00"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"role":"assistant","content":"","tool_calls":[{"id":"example01","function":{"name":"write_file","arguments":{"content":"The
      nets were heavy by noon."}}}]},{"role":"tool","content":"ok","tool_name":"write_file","tool_call_id":"example01"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"stream":true,"options":{"num_predict":31,"temperature":0},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}}],"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:01:30.372937678Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":1140450577,"load_duration":80016532,"prompt_eval_count":277,"prompt_eval_duration":22300133,"eval_count":31,"eval_duration":986616675}
version: 1
