# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/text
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-ac9a
  max_tokens: 599
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-ac9a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":599}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour is calm, and the fishing boats are coming in."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":77,"totalTokenCount":96,"candidatesTokenCount":19,"promptTokensDetails":[{"modality":"TEXT","tokenCount":77}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-ac9a-001","responseId":"7eba9e91b0be7ad2f3da64c1"}'
version: 1
