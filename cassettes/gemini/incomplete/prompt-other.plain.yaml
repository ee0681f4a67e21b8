# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked for a reason that the server does not give. There is no candidate, and
    no error to pass on.'
  expected: [incomplete]
  provider_reasons: [OTHER]
  universal: true
  model: gemini-2.5-flash-acc8
  max_tokens: 283
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-acc8:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":283}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"usageMetadata":{"promptTokenCount":21,"totalTokenCount":21},"modelVersion":"gemini-2.5-flash-acc8-001","responseId":"ddd41f51fd2b317a2442b84f","promptFeedback":{"blockReason":"OTHER"}}'
version: 1
