# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked by a safety filter. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  model: gemini-2.5-flash-5e39
  max_tokens: 262
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5e39:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":262}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":21,\"totalTokenCount\":21},\"modelVersion\":\"gemini-2.5-flash-5e39-001\"\
        ,\"responseId\":\"a7142d01559616e087085e73\",\"promptFeedback\":{\"blockReason\":\"SAFETY\"}}\r\n\r\n"
version: 1
