# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-recitation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The output may copy a source. It is about an image that the model makes, never about the number of images in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_RECITATION]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-9696
  max_tokens: 566
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9696:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":566}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour lies below the old town, where the first"}],"role":"model"},"finishReason":"IMAGE_RECITATION","index":0}],"usageMetadata":{"promptTokenCount":85,"totalTokenCount":108,"candidatesTokenCount":23,"promptTokensDetails":[{"modality":"TEXT","tokenCount":85}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-9696-001","responseId":"5a5ef804c1f093acf83c5eed"}'
version: 1
