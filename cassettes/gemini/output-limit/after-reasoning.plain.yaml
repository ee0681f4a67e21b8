# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-reasoning
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-c40b
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c40b:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":626}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "The question is about a harbour, so one plain sentence will
        do.", "thought": true}, {"text": "The harbour lies below the old town, where the first"}], "role": "model"}, "finishReason":
        "MAX_TOKENS", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount": 626, "totalTokenCount":
        647}, "modelVersion": "gemini-2.5-flash-c40b-001", "responseId": "e48b16d5f5cad929f799f4d7"}'
version: 1
