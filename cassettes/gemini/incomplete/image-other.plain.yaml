# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output stopped for no stated reason. It is about an image that the model makes, never about the number of images
    in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_OTHER]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-9216
  max_tokens: 261
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9216:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":261}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"IMAGE_OTHER","index":0}],"usageMetadata":{"promptTokenCount":67,"totalTokenCount":81,"candidatesTokenCount":14,"promptTokensDetails":[{"modality":"TEXT","tokenCount":67}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-9216-001","responseId":"4a089cb6495f12fe91f2dc68"}'
version: 1
