# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/language
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output was in a language that is not supported.
  expected: [incomplete]
  provider_reasons: [LANGUAGE]
  universal: true
  model: gemini-2.5-flash-7f84
  max_tokens: 126
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7f84:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":126}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"LANGUAGE","index":0}],"usageMetadata":{"promptTokenCount":55,"totalTokenCount":82,"candidatesTokenCount":27,"promptTokensDetails":[{"modality":"TEXT","tokenCount":55}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-7f84-001","responseId":"5406261bda6539970c3a1cb4"}'
version: 1
