metadata:
  format: 1
  id: ollama/passthrough/ollama-bad-parameter
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://mintlify.com/ollama/ollama/api/errors
  why: A parameter is out of range, with the same status as an overflow.
  expected: [passthrough]
  kinds: [bad_request]
  model: llama3.2-dc07
  max_tokens: 691
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-dc07","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":691}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "top_logprobs must be between 0 and 20"}'
version: 1
