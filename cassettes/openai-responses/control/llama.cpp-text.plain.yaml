metadata:
  format: 1
  id: openai-responses/control/llama.cpp-text
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [completed]
  text: 2 + 2 is 4.
  model: smol-a4d6
  max_tokens: 465
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798916343,"created_at":1798916343,"id":"resp_I3kK1EGdT1B8ffyLgKn0kRK3IGMBKyWZ","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"2
        + 2 is 4."}],"id":"msg_n4YOnn0JBbOGlAQD6BGYp68ghJLLJNkS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":19,"output_tokens":9,"total_tokens":28,"input_tokens_details":{"cached_tokens":1}}}'
version: 1
