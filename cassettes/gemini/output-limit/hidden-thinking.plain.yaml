# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/hidden-thinking
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_google/test_google_model_max_tokens_thinking_model_empty_response.yaml
  why: Thinking that is not shown took the whole budget. The content has no parts, and usage counts no output.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-9e50
  max_tokens: 649
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9e50:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":649}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"role":"model"},"finishReason":"MAX_TOKENS","index":0}],"usageMetadata":{"promptTokenCount":86,"totalTokenCount":732,"promptTokensDetails":[{"modality":"TEXT","tokenCount":86}],"serviceTier":"standard","thoughtsTokenCount":646},"modelVersion":"gemini-2.5-flash-9e50-001","responseId":"360e6c11d87ffe41d6147a46"}'
version: 1
