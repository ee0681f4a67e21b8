# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/usage-after-reason
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: A last event holds the usage and no candidate. It must not erase the reason that came before it.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-8e43
  max_tokens: 307
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8e43:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":307}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":307,\"totalTokenCount\":328},\"modelVersion\"\
        :\"gemini-2.5-flash-8e43-001\",\"responseId\":\"a9575003f9bd86f2f32c7655\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":307,\"totalTokenCount\":328},\"modelVersion\":\"gemini-2.5-flash-8e43-001\",\"responseId\"\
        :\"a9575003f9bd86f2f32c7655\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"\
        candidatesTokenCount\":307,\"totalTokenCount\":328},\"modelVersion\":\"gemini-2.5-flash-8e43-001\",\"responseId\"\
        :\"a9575003f9bd86f2f32c7655\"}\r\n\r\ndata: {\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":307,\"\
        totalTokenCount\":328},\"modelVersion\":\"gemini-2.5-flash-8e43-001\",\"responseId\":\"a9575003f9bd86f2f32c7655\"\
        }\r\n\r\n"
    chunks: [277, 277, 303, 183]
version: 1
