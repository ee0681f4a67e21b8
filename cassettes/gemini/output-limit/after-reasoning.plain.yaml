# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-reasoning
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-c40b
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c40b:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":626}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The question is about a harbour, so one plain sentence will do.","thought":true},{"text":"The
        harbour lies below the old town, where the first","thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"role":"model"},"finishReason":"MAX_TOKENS","index":0}],"usageMetadata":{"promptTokenCount":63,"totalTokenCount":689,"candidatesTokenCount":313,"thoughtsTokenCount":313,"promptTokensDetails":[{"modality":"TEXT","tokenCount":63}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-c40b-001","responseId":"9a7bf50ea7d47c97e0d81fa1"}'
version: 1
