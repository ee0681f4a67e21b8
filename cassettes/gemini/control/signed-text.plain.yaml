# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/signed-text
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: https://github.com/aaif-goose/goose/issues/7204; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The last piece of the answer carries a `thoughtSignature`. Only `thought` marks a part as reasoning.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-c270
  max_tokens: 482
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c270:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":482}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour is calm, and the fishing boats are coming in.","thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":83,"totalTokenCount":96,"candidatesTokenCount":13,"promptTokensDetails":[{"modality":"TEXT","tokenCount":83}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-c270-001","responseId":"bfe1c8d4a7909d0264e6d240"}'
version: 1
