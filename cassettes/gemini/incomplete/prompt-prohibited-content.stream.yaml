# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-prohibited-content
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/vercel/ai/issues/19758
  why: 'As a `blockReason`: the prompt was blocked for prohibited content. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [PROHIBITED_CONTENT]
  universal: true
  model: gemini-2.5-flash-3f91
  max_tokens: 769
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3f91:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":769}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":83,\"totalTokenCount\":83,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":83}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-3f91-001\",\"responseId\"\
        :\"38875524a67466121ee456c9\",\"promptFeedback\":{\"blockReason\":\"PROHIBITED_CONTENT\"}}\r\n\r\n"
version: 1
