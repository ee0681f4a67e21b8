# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/finish-reason-unspecified
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The enum's placeholder. It does not say that the model finished.
  expected: [incomplete]
  provider_reasons: [FINISH_REASON_UNSPECIFIED]
  universal: true
  model: gemini-2.5-flash-0a52
  max_tokens: 959
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0a52:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":959}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"FINISH_REASON_UNSPECIFIED","index":0}],"usageMetadata":{"promptTokenCount":68,"totalTokenCount":114,"candidatesTokenCount":46,"promptTokensDetails":[{"modality":"TEXT","tokenCount":68}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-0a52-001","responseId":"53008f11ad1da8f07467e83f"}'
version: 1
