# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/request-size/proxy-empty-413
  protocol: bedrock
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the status; the page is left out)
  why: Status 413 with no body and no content type still means too many bytes.
  expected: [request_size]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-bfa1-v1:0
  max_tokens: 946
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-bfa1-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":946}}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers: {}
    body:
      string: ''
version: 1
