metadata:
  format: 1
  id: openai-responses/output-limit/llama.cpp-budget-in-call
  protocol: openai-responses
  provider: llama.cpp
  level: disputed
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: smol-1471
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"type":"function_call","call_id":"example00","name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"type":"function_call","call_id":"example01","name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_output_tokens":31,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798916355,"created_at":1798916355,"id":"resp_fFoCKaIJGVYFVswU2mhRjyTU1xrqHXul","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"content\":
        \"}}</tool_call>","call_id":"fc_ZsTR9a5BQxJKrpDrzLO5Yu1qW0y44iY5","name":"write_file"}],"status":"completed","usage":{"input_tokens":307,"output_tokens":31,"total_tokens":338,"input_tokens_details":{"cached_tokens":1}}}'
version: 1
