# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/malformed-response
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The model's output could not be used.
  expected: [incomplete]
  provider_reasons: [MALFORMED_RESPONSE]
  universal: true
  model: gemini-2.5-flash-c96a
  max_tokens: 687
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c96a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":687}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"MALFORMED_RESPONSE","index":0}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-c96a-001","responseId":"4eb707e1fc38914e04a33cea"}'
version: 1
