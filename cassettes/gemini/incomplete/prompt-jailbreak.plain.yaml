# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-jailbreak
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked as an attempt at a jailbreak. There is no candidate, and no error to pass
    on.'
  expected: [incomplete]
  provider_reasons: [JAILBREAK]
  universal: true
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
      content-type: [application/json]
    body:
      string: '{"usageMetadata":{"promptTokenCount":21,"totalTokenCount":21},"modelVersion":"gemini-2.5-flash-296f-001","responseId":"306a833540a7ea88bd4321fc","promptFeedback":{"blockReason":"JAILBREAK"}}'
version: 1
