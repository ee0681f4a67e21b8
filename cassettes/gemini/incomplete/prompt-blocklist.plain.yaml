# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-blocklist
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked for a term on a blocklist. There is no candidate, and no error to pass
    on.'
  expected: [incomplete]
  provider_reasons: [BLOCKLIST]
  universal: true
  model: gemini-2.5-flash-cc2a
  max_tokens: 558
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-cc2a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":558}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"usageMetadata":{"promptTokenCount":21,"totalTokenCount":21},"modelVersion":"gemini-2.5-flash-cc2a-001","responseId":"a74b96edd567e39da179a581","promptFeedback":{"blockReason":"BLOCKLIST"}}'
version: 1
