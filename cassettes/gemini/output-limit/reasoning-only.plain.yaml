# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/reasoning-only
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_is_none_when_the_turn_is_all_thought.yaml
  why: Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-04c9
  max_tokens: 489
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-04c9:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":489}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The question is about a harbour, so I should first decide which","thought":true}],"role":"model"},"finishReason":"MAX_TOKENS","index":0}],"usageMetadata":{"promptTokenCount":90,"totalTokenCount":579,"thoughtsTokenCount":489,"promptTokensDetails":[{"modality":"TEXT","tokenCount":90}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-04c9-001","responseId":"8c40ed69371b40b26cfed594"}'
version: 1
