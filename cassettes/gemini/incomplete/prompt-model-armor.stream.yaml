# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-model-armor
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked by Model Armor. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [MODEL_ARMOR]
  model: gemini-2.5-flash-9b24
  max_tokens: 139
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9b24:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":139}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"trafficType\":\"ON_DEMAND\"},\"modelVersion\":\"gemini-2.5-flash-9b24-001\",\"\
        responseId\":\"af1a080ea54bc65f891deea9\",\"createTime\":\"2026-01-01T00:00:00Z\",\"promptFeedback\":{\"blockReason\"\
        :\"MODEL_ARMOR\",\"blockReasonMessage\":\"The prompt violated a filter.\"}}\r\n\r\n"
version: 1
