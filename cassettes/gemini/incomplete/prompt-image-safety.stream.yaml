# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-image-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: 'As a `blockReason`: the prompt was blocked as unsafe for making images. There is no candidate, and no error to pass
    on.'
  expected: [incomplete]
  provider_reasons: [IMAGE_SAFETY]
  universal: true
  model: gemini-2.5-flash-1a4f
  max_tokens: 329
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1a4f:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":329}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":21,\"totalTokenCount\":21},\"modelVersion\":\"gemini-2.5-flash-1a4f-001\"\
        ,\"responseId\":\"e41080436c015d7a047c4056\",\"promptFeedback\":{\"blockReason\":\"IMAGE_SAFETY\"}}\r\n\r\n"
version: 1
