# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/exact-budget
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-3fe2
  max_tokens: 269
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3fe2:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":269}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":269,\"totalTokenCount\":290},\"modelVersion\"\
        :\"gemini-2.5-flash-3fe2-001\",\"responseId\":\"fcf5fadc2b91d67332010cab\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\", and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":269,\"totalTokenCount\":290},\"modelVersion\":\"gemini-2.5-flash-3fe2-001\",\"responseId\"\
        :\"fcf5fadc2b91d67332010cab\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming\
        \ in.\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"\
        candidatesTokenCount\":269,\"totalTokenCount\":290},\"modelVersion\":\"gemini-2.5-flash-3fe2-001\",\"responseId\"\
        :\"fcf5fadc2b91d67332010cab\"}\r\n\r\n"
    chunks: [278, 278, 300]
version: 1
