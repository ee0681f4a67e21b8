# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/request-size/proxy-empty-413
  protocol: ollama
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the status; the page is left out)
  why: Status 413 with no body and no content type still means too many bytes.
  expected: [request_size]
  universal: true
  model: qwen3-vl:8b-1c31
  max_tokens: 542
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-1c31","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":542}}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers: {}
    body:
      string: ''
version: 1
