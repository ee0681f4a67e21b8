# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/escalation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: An escalation rule filtered the request.
  expected: [incomplete]
  provider_reasons: [ESCALATION]
  universal: true
  model: gemini-2.5-flash-bb7e
  max_tokens: 141
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bb7e:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":141}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The harbour lies below the old town, where the first"}], "role":
        "model"}, "finishReason": "ESCALATION", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount":
        14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-bb7e-001", "responseId": "524fb0f48b522e5e9af6b0f3"}'
version: 1
