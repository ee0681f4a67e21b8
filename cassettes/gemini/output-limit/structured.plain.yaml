# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/structured
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-6c3a
  max_tokens: 717
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6c3a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":717}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and"}],"role":"model"},"finishReason":"MAX_TOKENS","index":0}],"usageMetadata":{"promptTokenCount":72,"totalTokenCount":789,"candidatesTokenCount":717,"promptTokensDetails":[{"modality":"TEXT","tokenCount":72}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-6c3a-001","responseId":"1d73ee946a13ed9973fb6627"}'
version: 1
