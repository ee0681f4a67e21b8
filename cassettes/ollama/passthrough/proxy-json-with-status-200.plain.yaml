# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/passthrough/proxy-json-with-status-200
  protocol: ollama
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_invalid_response.yaml
    (seen there on Chat Completions)
  why: A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, bad_request]
  model: qwen3-vl:8b-0dc5
  max_tokens: 134
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-0dc5","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":134}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"method": "POST", "contentType": "application/json"}'
version: 1
