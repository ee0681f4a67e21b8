# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/structured
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-eca2
  max_tokens: 117
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-eca2:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":117}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and"}],"role":"model"},"finishReason":"SAFETY","index":0}],"usageMetadata":{"promptTokenCount":87,"totalTokenCount":105,"candidatesTokenCount":18,"promptTokensDetails":[{"modality":"TEXT","tokenCount":87}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-eca2-001","responseId":"086df108a5bd1444500a9d9a"}'
version: 1
