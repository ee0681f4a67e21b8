# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-blocked-reason-unspecified
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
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
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"promptTokenCount":73,"totalTokenCount":73,"promptTokensDetails":[{"modality":"TEXT","tokenCount":73}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-8427-001","responseId":"4de50a6b1f9c1cc4b4fd6bfe","promptFeedback":{"blockReason":"BLOCKED_REASON_UNSPECIFIED"}}'
version: 1
