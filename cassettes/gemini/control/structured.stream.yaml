# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/structured
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [STOP]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-806b
  max_tokens: 338
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-806b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":338}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"{\\\"title\\\": \\\"The harbour\\\",\"}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\"\
        :35},\"modelVersion\":\"gemini-2.5-flash-806b-001\",\"responseId\":\"f5ab5f03559de802b8f93aa7\"}\r\n\r\ndata: {\"\
        candidates\":[{\"content\":{\"parts\":[{\"text\":\" \\\"summary\\\": \\\"Calm water \"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-806b-001\",\"responseId\":\"f5ab5f03559de802b8f93aa7\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"and boats coming in.\\\"}\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-806b-001\"\
        ,\"responseId\":\"f5ab5f03559de802b8f93aa7\"}\r\n\r\n"
    chunks: [285, 284, 302]
version: 1
