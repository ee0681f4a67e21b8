# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/request-size/proxy-empty-413
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the status; the page is left out)
  why: Status 413 with no body and no content type still means too many bytes.
  expected: [request_size]
  universal: true
  model: gpt-4o-3cf0
  max_tokens: 876
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3cf0","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":876}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers: {}
    body:
      string: ''
version: 1
