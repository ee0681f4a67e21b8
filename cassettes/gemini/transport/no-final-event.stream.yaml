# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/no-final-event
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/_api_client.py
  why: The stream closes cleanly in the middle of the text. No stop reason came and the SDK raises nothing, so the adapter
    must.
  expected: [passthrough, incomplete]
  universal: true
  model: gemini-2.5-flash-fddf
  max_tokens: 449
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-fddf:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":449}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-fddf-001\",\"responseId\":\"34400d554ce54d9b20b048cd\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-fddf-001\",\"responseId\"\
        :\"34400d554ce54d9b20b048cd\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\"\
        :35},\"modelVersion\":\"gemini-2.5-flash-fddf-001\",\"responseId\":\"34400d554ce54d9b20b048cd\"}\r\n\r\n"
    chunks: [275, 275, 273]
version: 1
