# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/spii
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output may hold sensitive personal data.
  expected: [incomplete]
  provider_reasons: [SPII]
  universal: true
  model: gemini-2.5-flash-92f6
  max_tokens: 547
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-92f6:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":547}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"SPII","index":0}],"usageMetadata":{"promptTokenCount":66,"totalTokenCount":107,"candidatesTokenCount":41,"promptTokensDetails":[{"modality":"TEXT","tokenCount":66}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-92f6-001","responseId":"0b9c5078d4560b93a71c286a"}'
version: 1
