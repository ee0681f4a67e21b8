# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/non-ascii
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [STOP]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gemini-2.5-flash-5427
  max_tokens: 333
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5427:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":333}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":57,"totalTokenCount":69,"candidatesTokenCount":12,"promptTokensDetails":[{"modality":"TEXT","tokenCount":57}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-5427-001","responseId":"dd9fff1caf0a8b9fae44091d"}'
version: 1
