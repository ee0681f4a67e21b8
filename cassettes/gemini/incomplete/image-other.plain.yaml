# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The output stopped for no stated reason. It is about an image that the model makes, never about the number of images
    in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_OTHER]
  universal: true
  model: gemini-2.5-flash-9216
  max_tokens: 261
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9216:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":261}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The harbour lies below the old town, where the first"}], "role":
        "model"}, "finishReason": "IMAGE_OTHER", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount":
        14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-9216-001", "responseId": "18b99f83c0b1b959ef09feee"}'
version: 1
