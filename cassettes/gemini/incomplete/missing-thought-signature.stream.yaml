# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/missing-thought-signature
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The history lacks a thought signature. A bad request, but with status 200.
  expected: [incomplete]
  provider_reasons: [MISSING_THOUGHT_SIGNATURE]
  universal: true
  model: gemini-2.5-flash-fd10
  max_tokens: 548
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-fd10:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":548}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"MISSING_THOUGHT_SIGNATURE\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-fd10-001\"\
        ,\"responseId\":\"a446db1cacb384f5bfb5a0b7\"}\r\n\r\n"
version: 1
