# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/recitation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output may repeat a source word for word, so it was stopped.
  expected: [incomplete]
  provider_reasons: [RECITATION]
  universal: true
  model: gemini-2.5-flash-89a3
  max_tokens: 501
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-89a3:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":501}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"RECITATION","index":0}],"usageMetadata":{"promptTokenCount":61,"totalTokenCount":93,"candidatesTokenCount":32,"promptTokensDetails":[{"modality":"TEXT","tokenCount":61}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-89a3-001","responseId":"419184a8a8851ef683b1a2f7"}'
version: 1
