# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/quoted-error
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [STOP]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gemini-2.5-flash-bf4d
  max_tokens: 364
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bf4d:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":364}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour log says: context_length_exceeded, prompt is too long,
        this model''s maximum context length is 8192 tokens, too many images."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":88,"totalTokenCount":131,"candidatesTokenCount":43,"promptTokensDetails":[{"modality":"TEXT","tokenCount":88}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-bf4d-001","responseId":"e40c2cb95fddb12c60532ac8"}'
version: 1
