# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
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
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"promptTokenCount":89,"totalTokenCount":89,"promptTokensDetails":[{"modality":"TEXT","tokenCount":89}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-acc8-001","responseId":"1836ab61c66f66213ab021ed","promptFeedback":{"blockReason":"OTHER"}}'
version: 1
