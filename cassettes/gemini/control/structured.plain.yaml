# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/structured
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [STOP]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-806b
  max_tokens: 338
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-806b:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":338}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and boats
        coming in.\"}"}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":62,"totalTokenCount":79,"candidatesTokenCount":17,"promptTokensDetails":[{"modality":"TEXT","tokenCount":62}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-806b-001","responseId":"821a3add2f371e411eba50e1"}'
version: 1
