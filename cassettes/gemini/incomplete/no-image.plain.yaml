# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/no-image
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: An image was expected and none came. It is about an image that the model makes, never about the number of images in
    the request.
  expected: [incomplete]
  provider_reasons: [NO_IMAGE]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-8728
  max_tokens: 801
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8728:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":801}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"NO_IMAGE","index":0}],"usageMetadata":{"promptTokenCount":74,"totalTokenCount":110,"candidatesTokenCount":36,"promptTokensDetails":[{"modality":"TEXT","tokenCount":74}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-8728-001","responseId":"d1749d0364b7250513e4e404"}'
version: 1
