# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/unknown-reason
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [CAPACITY_RECLAIMED]
  universal: true
  model: gemini-2.5-flash-5215
  max_tokens: 372
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5215:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":372}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"CAPACITY_RECLAIMED","index":0}],"usageMetadata":{"promptTokenCount":55,"totalTokenCount":69,"candidatesTokenCount":14,"promptTokensDetails":[{"modality":"TEXT","tokenCount":55}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-5215-001","responseId":"527d11f8b5c4cb84f4d9d577"}'
version: 1
