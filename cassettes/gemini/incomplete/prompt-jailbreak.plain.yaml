# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-jailbreak
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked as an attempt at a jailbreak. There is no candidate, and no error to pass
    on.'
  expected: [incomplete]
  provider_reasons: [JAILBREAK]
  model: gemini-2.5-flash-296f
  max_tokens: 719
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-296f:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":719}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"trafficType":"ON_DEMAND"},"modelVersion":"gemini-2.5-flash-296f-001","responseId":"5e429515ca1688c23b403620","createTime":"2026-01-01T00:00:00Z","promptFeedback":{"blockReason":"JAILBREAK","blockReasonMessage":"The
        prompt violated a filter."}}'
version: 1
