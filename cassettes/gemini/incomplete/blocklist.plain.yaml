# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/blocklist
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output held a term from a blocklist.
  expected: [incomplete]
  provider_reasons: [BLOCKLIST]
  universal: true
  model: gemini-2.5-flash-56a2
  max_tokens: 102
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-56a2:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":102}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"BLOCKLIST","index":0}],"usageMetadata":{"promptTokenCount":72,"totalTokenCount":112,"candidatesTokenCount":40,"promptTokensDetails":[{"modality":"TEXT","tokenCount":72}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-56a2-001","responseId":"ed7447861e47c3e4ca09a164"}'
version: 1
