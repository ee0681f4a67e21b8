# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/pup-limited-disabled
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The account is restricted for breaking policy. It is like an auth error, with status 200.
  expected: [incomplete]
  provider_reasons: [PUP_LIMITED_DISABLED]
  universal: true
  model: gemini-2.5-flash-a1ef
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-a1ef:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":889}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"PUP_LIMITED_DISABLED","index":0}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-a1ef-001","responseId":"d899f4202c469187143238e1"}'
version: 1
