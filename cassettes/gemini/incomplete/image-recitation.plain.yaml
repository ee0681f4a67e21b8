# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-recitation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The output may copy a source. It is about an image that the model makes, never about the number of images in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_RECITATION]
  universal: true
  model: gemini-2.5-flash-9696
  max_tokens: 566
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9696:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":566}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The harbour lies below the old town, where the first"}], "role":
        "model"}, "finishReason": "IMAGE_RECITATION", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount":
        14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-9696-001", "responseId": "326fd53cc7a8daad6d9886c0"}'
version: 1
