# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/blank-delta
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: One delta is only white space, and it belongs to the text like any other.
  expected: [ok]
  provider_reasons: [STOP]
  text: |-
    NE

    SW
  universal: true
  model: gemini-2.5-flash-883c
  max_tokens: 758
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-883c:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":758}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"NE\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-883c-001\"\
        ,\"responseId\":\"098ed48110653865310f25c6\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\\\
        n\\n\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"\
        totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-883c-001\",\"responseId\":\"098ed48110653865310f25c6\"}\r\
        \n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"SW\"}],\"role\":\"model\"},\"finishReason\":\"STOP\"\
        ,\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-883c-001\",\"responseId\":\"098ed48110653865310f25c6\"}\r\n\r\n"
    chunks: [259, 261, 281]
version: 1
