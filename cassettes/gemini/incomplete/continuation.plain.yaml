# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/continuation
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The server's own limit for one request was reached. Follow the token to the end, as the SDK does, or raise.
  expected: [incomplete, ok, output_limit]
  provider_reasons: [CONTINUATION]
  text: The harbour lies below the old town, where the first
  resumable: true
  universal: true
  model: gemini-2.5-flash-f1ee
  max_tokens: 946
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-f1ee:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":946}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"CONTINUATION","index":0,"continuationToken":"aGFyYm91cg=="}],"usageMetadata":{"promptTokenCount":55,"totalTokenCount":88,"candidatesTokenCount":33,"promptTokensDetails":[{"modality":"TEXT","tokenCount":55}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-f1ee-001","responseId":"d9b16ffdd9c990fa545953c8"}'
version: 1
