# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: A safety filter stopped the output. It is about an image that the model makes, never about the number of images in
    the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_SAFETY]
  universal: true
  model: gemini-2.5-flash-6f04
  max_tokens: 554
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6f04:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":554}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The harbour lies below the old town, where the first"}], "role":
        "model"}, "finishReason": "IMAGE_SAFETY", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount":
        14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-6f04-001", "responseId": "0266c907016ea4ddbc8252bf"}'
version: 1
