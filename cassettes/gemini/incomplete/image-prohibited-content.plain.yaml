# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-prohibited-content
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The output may be prohibited. It is about an image that the model makes, never about the number of images in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_PROHIBITED_CONTENT]
  universal: true
  model: gemini-2.5-flash-3984
  max_tokens: 594
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3984:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":594}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The harbour lies below the old town, where the first"}], "role":
        "model"}, "finishReason": "IMAGE_PROHIBITED_CONTENT", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount":
        14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-3984-001", "responseId": "ba1962a64e4fe7670cd7ae3f"}'
version: 1
