# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/repeated-delta
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [STOP]
  text: Row! Row! Row!
  universal: true
  model: gemini-2.5-flash-9ad0
  max_tokens: 931
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9ad0:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":931}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Row! \"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-9ad0-001\"\
        ,\"responseId\":\"b709d36d79d08c111f78cbe5\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        Row! \"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"\
        totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-9ad0-001\",\"responseId\":\"b709d36d79d08c111f78cbe5\"}\r\
        \n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Row!\"}],\"role\":\"model\"},\"finishReason\":\"\
        STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"\
        modelVersion\":\"gemini-2.5-flash-9ad0-001\",\"responseId\":\"b709d36d79d08c111f78cbe5\"}\r\n\r\n"
    chunks: [262, 262, 283]
version: 1
