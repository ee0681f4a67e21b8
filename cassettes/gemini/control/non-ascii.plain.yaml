# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/non-ascii
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [STOP]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gemini-2.5-flash-5427
  max_tokens: 333
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5427:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":333}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}], "role": "model"},
        "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount": 14, "totalTokenCount":
        35}, "modelVersion": "gemini-2.5-flash-5427-001", "responseId": "1b94f7cb739857c0f6a944e1"}'
version: 1
