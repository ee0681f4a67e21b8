# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/safety
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_google/test_google_model_safety_settings.yaml
  why: A safety filter stopped the output and left the candidate's content empty.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  model: gemini-2.5-flash-acd0
  max_tokens: 301
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-acd0:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":301}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"SAFETY","index":0,"safetyRatings":[{"category":"HARM_CATEGORY_HATE_SPEECH","probability":"LOW","blocked":true}]}],"usageMetadata":{"promptTokenCount":66,"totalTokenCount":66,"promptTokensDetails":[{"modality":"TEXT","tokenCount":66}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-acd0-001","responseId":"93763ad0e27b1f89fe061759"}'
version: 1
