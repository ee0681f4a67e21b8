# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/structured
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-eca2
  max_tokens: 117
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-eca2:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":117}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"{\\\"title\\\": \\\"The ha\"}],\"role\":\"model\"\
        },\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"\
        modelVersion\":\"gemini-2.5-flash-eca2-001\",\"responseId\":\"740e7a2621b35b92b88d6496\"}\r\n\r\ndata: {\"candidates\"\
        :[{\"content\":{\"parts\":[{\"text\":\"rbour\\\", \\\"summary\\\"\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-eca2-001\"\
        ,\"responseId\":\"740e7a2621b35b92b88d6496\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        : \\\"Calm water and\"}],\"role\":\"model\"},\"finishReason\":\"SAFETY\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-eca2-001\",\"responseId\"\
        :\"740e7a2621b35b92b88d6496\"}\r\n\r\n"
    chunks: [277, 277, 299]
version: 1
