# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-model-armor
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_google/test_google_model_armor_prompt_template_text_gets_blocked.yaml
  why: 'As a `blockReason`: the prompt was blocked by Model Armor. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [MODEL_ARMOR]
  model: gemini-2.5-flash-9b24
  max_tokens: 139
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9b24:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":139}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"usageMetadata":{"trafficType":"ON_DEMAND"},"modelVersion":"gemini-2.5-flash-9b24-001","responseId":"af1a080ea54bc65f891deea9","createTime":"2026-01-01T00:00:00Z","promptFeedback":{"blockReason":"MODEL_ARMOR","blockReasonMessage":"The
        prompt violated a filter."}}'
version: 1
