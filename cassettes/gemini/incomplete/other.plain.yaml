# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model was stopped, and the server does not say why.
  expected: [incomplete]
  provider_reasons: [OTHER]
  universal: true
  model: gemini-2.5-flash-d385
  max_tokens: 534
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-d385:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":534}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"OTHER","index":0}],"usageMetadata":{"promptTokenCount":53,"totalTokenCount":81,"candidatesTokenCount":28,"promptTokensDetails":[{"modality":"TEXT","tokenCount":53}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-d385-001","responseId":"d3af103df636524ec7cfbeac"}'
version: 1
