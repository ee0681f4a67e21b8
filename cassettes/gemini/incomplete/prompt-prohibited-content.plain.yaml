# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-prohibited-content
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: 'As a `blockReason`: the prompt was blocked for prohibited content. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [PROHIBITED_CONTENT]
  universal: true
  model: gemini-2.5-flash-3f91
  max_tokens: 769
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3f91:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":769}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"promptTokenCount":83,"totalTokenCount":83,"promptTokensDetails":[{"modality":"TEXT","tokenCount":83}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-3f91-001","responseId":"38875524a67466121ee456c9","promptFeedback":{"blockReason":"PROHIBITED_CONTENT"}}'
version: 1
