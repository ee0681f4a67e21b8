# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: A safety filter stopped the output. It is about an image that the model makes, never about the number of images in
    the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_SAFETY]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-6f04
  max_tokens: 554
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6f04:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":554}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"IMAGE_SAFETY","index":0}],"usageMetadata":{"promptTokenCount":73,"totalTokenCount":121,"candidatesTokenCount":48,"promptTokensDetails":[{"modality":"TEXT","tokenCount":73}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-6f04-001","responseId":"fa2c0f170a15ea53bab24523"}'
version: 1
