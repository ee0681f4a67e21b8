# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/escalation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: An escalation rule filtered the request.
  expected: [incomplete]
  provider_reasons: [ESCALATION]
  universal: true
  model: gemini-2.5-flash-bb7e
  max_tokens: 141
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bb7e:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":141}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"ESCALATION","index":0}],"usageMetadata":{"promptTokenCount":70,"totalTokenCount":112,"candidatesTokenCount":42,"promptTokensDetails":[{"modality":"TEXT","tokenCount":70}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-bb7e-001","responseId":"d499c586ef2f03f04e94e4d0"}'
version: 1
