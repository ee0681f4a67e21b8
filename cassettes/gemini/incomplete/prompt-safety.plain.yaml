# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: 'As a `blockReason`: the prompt was blocked by a safety filter. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  model: gemini-2.5-flash-5e39
  max_tokens: 262
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5e39:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":262}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"promptTokenCount":68,"totalTokenCount":68,"promptTokensDetails":[{"modality":"TEXT","tokenCount":68}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-5e39-001","responseId":"734ed9ceb672eb51ab05e782","promptFeedback":{"blockReason":"SAFETY"}}'
version: 1
