# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/too-many-tool-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The server stopped its own tool loop before there was an answer.
  expected: [incomplete]
  provider_reasons: [TOO_MANY_TOOL_CALLS]
  universal: true
  model: gemini-2.5-flash-7751
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7751:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":929}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"TOO_MANY_TOOL_CALLS","index":0}],"usageMetadata":{"promptTokenCount":21,"candidatesTokenCount":14,"totalTokenCount":35},"modelVersion":"gemini-2.5-flash-7751-001","responseId":"0ee0e01717456fbbd0d3d784"}'
version: 1
