# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/no-image
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: An image was expected and none came. It is about an image that the model makes, never about the number of images in
    the request.
  expected: [incomplete]
  provider_reasons: [NO_IMAGE]
  universal: true
  model: gemini-2.5-flash-8728
  max_tokens: 801
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8728:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":801}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-8728-001\",\"responseId\":\"0f2ae0b55cabfa59437232d5\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-8728-001\",\"responseId\"\
        :\"0f2ae0b55cabfa59437232d5\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"finishReason\":\"NO_IMAGE\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\"\
        :14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-8728-001\",\"responseId\":\"0f2ae0b55cabfa59437232d5\"\
        }\r\n\r\n"
    chunks: [275, 275, 299]
version: 1
