# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/missing-thought-signature
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The history lacks a thought signature. It is a bad request, with status 200.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  provider_reasons: [MISSING_THOUGHT_SIGNATURE]
  universal: true
  model: gemini-2.5-flash-fd10
  max_tokens: 548
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-fd10:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":548}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"MISSING_THOUGHT_SIGNATURE","index":0}],"usageMetadata":{"promptTokenCount":67,"totalTokenCount":67,"promptTokensDetails":[{"modality":"TEXT","tokenCount":67}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-fd10-001","responseId":"203142e8dbb8eb260c4687bb"}'
version: 1
