# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/request-size/proxy-empty-413
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the status; the page is left out)
  why: Status 413 with no body and no content type still means too many bytes.
  expected: [request_size]
  universal: true
  model: claude-sonnet-4-5-23af
  max_tokens: 797
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-23af","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":797}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers: {}
    body:
      string: ''
version: 1
