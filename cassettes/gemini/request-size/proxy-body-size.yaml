metadata:
  format: 1
  id: gemini/request-size/proxy-body-size
  protocol: gemini
  provider: proxy
  level: dialect
  provenance: transcribed
  source: https://github.com/google-gemini/gemini-cli/issues/13776
  why: A gateway's limit on bytes, in an envelope like Google's.
  expected: [request_size]
  model: gemini-2.5-flash-7788
  max_tokens: 682
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7788:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":682}}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Maximum request body size 1048576 exceeded, actual body size 1056562", "code": 413,
        "status": "Request Entity Too Large"}}'
version: 1
