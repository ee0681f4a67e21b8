# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/one-chunk
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: A proxy that buffers delivers all the events at once. The reason is in a later one than the first.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-5e74
  max_tokens: 901
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5e74:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":901}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":901,\"totalTokenCount\":922},\"modelVersion\"\
        :\"gemini-2.5-flash-5e74-001\",\"responseId\":\"66936295a9eda0d9c3451161\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":901,\"totalTokenCount\":922},\"modelVersion\":\"gemini-2.5-flash-5e74-001\",\"responseId\"\
        :\"66936295a9eda0d9c3451161\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"\
        candidatesTokenCount\":901,\"totalTokenCount\":922},\"modelVersion\":\"gemini-2.5-flash-5e74-001\",\"responseId\"\
        :\"66936295a9eda0d9c3451161\"}\r\n\r\n"
version: 1
