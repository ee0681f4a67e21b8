# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/continuation
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/types.py
  why: The server's own limit for one request was reached. Follow the token to the end, as the SDK does, or raise.
  expected: [incomplete, ok, output_limit]
  provider_reasons: [CONTINUATION]
  text: The harbour lies below the old town, where the first
  resumable: true
  universal: true
  model: gemini-2.5-flash-f1ee
  max_tokens: 946
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-f1ee:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":946}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-f1ee-001\",\"responseId\":\"adbba9f1750120f46d7fd65d\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-f1ee-001\",\"responseId\"\
        :\"adbba9f1750120f46d7fd65d\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"finishReason\":\"CONTINUATION\",\"index\":0,\"continuationToken\":\"aGFyYm91cg==\"}],\"usageMetadata\"\
        :{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-f1ee-001\"\
        ,\"responseId\":\"adbba9f1750120f46d7fd65d\"}\r\n\r\n"
    chunks: [275, 275, 338]
version: 1
