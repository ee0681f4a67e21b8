# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/exact-budget
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-3fe2
  max_tokens: 269
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3fe2:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":269}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour is calm, and the fishing boats are coming in."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":75,"totalTokenCount":344,"candidatesTokenCount":269,"promptTokensDetails":[{"modality":"TEXT","tokenCount":75}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-3fe2-001","responseId":"35879183b4232eedce07c70e"}'
version: 1
