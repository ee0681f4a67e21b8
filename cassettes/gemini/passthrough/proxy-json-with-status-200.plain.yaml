# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/proxy-json-with-status-200
  protocol: gemini
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_invalid_response.yaml
    (seen there on Chat Completions)
  why: A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, bad_request]
  model: gemini-2.5-flash-09d8
  max_tokens: 258
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-09d8:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":258}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"method": "POST", "contentType": "application/json"}'
version: 1
