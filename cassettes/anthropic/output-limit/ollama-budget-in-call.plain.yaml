metadata:
  format: 1
  id: anthropic/output-limit/ollama-budget-in-call
  protocol: anthropic
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: smol-4b8c
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write to the file: The boats left
      the harbour at dawn."}]},{"role":"assistant","content":[{"type":"tool_use","id":"example00","name":"write_file","input":{"content":"The
      boats left the harbour at dawn."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example00","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Write
      to the file: The nets were heavy by noon."}]},{"role":"assistant","content":[{"type":"tool_use","id":"example01","name":"write_file","input":{"content":"The
      nets were heavy by noon."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example01","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}]}],"max_tokens":31,"tools":[{"name":"write_file","description":"Write
      text to a file","input_schema":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}],"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_69be0943850ffe457519f98e","type":"message","role":"assistant","model":"smol","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":277,"output_tokens":31}}
version: 1
