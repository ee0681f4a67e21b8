# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/llama.cpp-completed-at-budget
  protocol: openai-responses
  provider: llama.cpp
  level: disputed
  provenance: constructed
  source: docs/servers.md (the ending); built on the envelope of cassettes/openai-responses/control/llama.cpp-text
  why: The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.
  expected: [output_limit, incomplete]
  model: gpt-4o-e36d
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e36d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":997}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798916343,"created_at":1798916343,"id":"resp_I3kK1EGdT1B8ffyLgKn0kRK3IGMBKyWZ","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The
        harbour lies below the old town, where the first"}],"id":"msg_n4YOnn0JBbOGlAQD6BGYp68ghJLLJNkS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":19,"output_tokens":997,"total_tokens":1016,"input_tokens_details":{"cached_tokens":1}}}'
version: 1
