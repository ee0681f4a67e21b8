# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/reasoning-then-text
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/regression/thinking_config_without_max_tokens.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-faf0
  max_tokens: 823
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-faf0:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":823}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The question is about a harbour, so one plain sentence will do.","thought":true},{"text":"The
        harbour is calm, and the fishing boats are coming in.","thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":55,"totalTokenCount":76,"candidatesTokenCount":11,"thoughtsTokenCount":10,"promptTokensDetails":[{"modality":"TEXT","tokenCount":55}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-faf0-001","responseId":"cef448cd85e15d3c4df08161"}'
version: 1
