# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/dropped
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: The connection breaks in the middle of the text. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  model: gemini-2.5-flash-1c00
  max_tokens: 754
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1c00:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":754}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-1c00-001\",\"responseId\":\"34400d554ce54d9b20b048cd\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-1c00-001\",\"responseId\"\
        :\"34400d554ce54d9b20b048cd\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\"\
        :35},\"modelVersion\":\"gemini-2.5-flash-1c00-001\",\"responseId\":\"34400d554ce54d9b20b048cd\"}\r\n\r\n"
    chunks: [275, 275, 273]
    ending: dropped
version: 1
