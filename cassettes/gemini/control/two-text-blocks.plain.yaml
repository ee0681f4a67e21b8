# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/two-text-blocks
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The text comes in two blocks, as it does around a citation. The first is not the whole answer.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-6b2a
  max_tokens: 733
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6b2a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":733}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour is calm, "},{"text":"and the fishing boats are coming
        in."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":88,"totalTokenCount":130,"candidatesTokenCount":42,"promptTokensDetails":[{"modality":"TEXT","tokenCount":88}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-6b2a-001","responseId":"54f7463db438a7649f0dfc2d"}'
version: 1
