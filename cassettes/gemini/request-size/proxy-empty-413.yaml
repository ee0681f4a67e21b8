# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/request-size/proxy-empty-413
  protocol: gemini
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the status; the page is left out)
  why: Status 413 with no body and no content type still means too many bytes.
  expected: [request_size]
  universal: true
  model: gemini-2.5-flash-517e
  max_tokens: 217
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-517e:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":217}}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers: {}
    body:
      string: ''
version: 1
