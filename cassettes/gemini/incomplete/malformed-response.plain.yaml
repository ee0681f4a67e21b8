# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/malformed-response
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model's output could not be used.
  expected: [incomplete]
  provider_reasons: [MALFORMED_RESPONSE]
  universal: true
  model: gemini-2.5-flash-c96a
  max_tokens: 687
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c96a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":687}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"MALFORMED_RESPONSE","index":0}],"usageMetadata":{"promptTokenCount":83,"totalTokenCount":83,"promptTokensDetails":[{"modality":"TEXT","tokenCount":83}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-c96a-001","responseId":"4e1aea78a8768ece53dc7f1d"}'
version: 1
