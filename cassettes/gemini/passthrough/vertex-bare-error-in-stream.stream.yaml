metadata:
  format: 1
  id: gemini/passthrough/vertex-bare-error-in-stream
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/FirebaseExtended/vertexai-sdk-test-data/blob/2d6adfde6a9ab79867347fd1f9dfeaccf1c9e3d9/mock-responses/vertexai/streaming-failure-error-mid-stream.txt
  why: Every event claims `STOP`, and then an error follows as bare JSON over several lines. The error has the last word.
  expected: [passthrough]
  kinds: [server, connection, timeout]
  model: gemini-2.5-flash-f63f
  max_tokens: 609
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-f63f:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":609}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |
        data: {"candidates":[{"content":{"parts":[{"text":"The harbour lies b"}],"role":"model"},"index":0,"finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-f63f","responseId":"34400d554ce54d9b20b048cd"}

        data: {"candidates":[{"content":{"parts":[{"text":"elow the old town,"}],"role":"model"},"index":0,"finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-f63f","responseId":"34400d554ce54d9b20b048cd"}

        data: {"candidates":[{"content":{"parts":[{"text":" where the first"}],"role":"model"},"index":0,"finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-f63f","responseId":"34400d554ce54d9b20b048cd"}

        {
          "error": {
            "code": 499,
            "message": "The operation was cancelled.",
            "status": "CANCELLED",
            "details": [
              {
                "@type": "type.googleapis.com/google.rpc.DebugInfo",
                "detail": "[ORIGINAL ERROR] generic::cancelled: "
              }
            ]
          }
        }
    chunks: [291, 291, 289, 270]
version: 1
