# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-blocked-reason-unspecified
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked with the enum''s placeholder as the reason. There is no candidate, and
    no error to pass on.'
  expected: [incomplete]
  provider_reasons: [BLOCKED_REASON_UNSPECIFIED]
  universal: true
  model: gemini-2.5-flash-8427
  max_tokens: 964
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8427:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":964}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"usageMetadata":{"promptTokenCount":21,"totalTokenCount":21},"modelVersion":"gemini-2.5-flash-8427-001","responseId":"8a00ba3fa47b47b675d41a74","promptFeedback":{"blockReason":"BLOCKED_REASON_UNSPECIFIED"}}'
version: 1
