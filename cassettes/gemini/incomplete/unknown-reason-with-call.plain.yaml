# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/unknown-reason-with-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: A whole call does not make a reply finished. With a reason that the client does not know, it must not run.
  expected: [incomplete]
  provider_reasons: [CAPACITY_RECLAIMED]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-cae8
  max_tokens: 502
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-cae8:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":502}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"functionCall": {"name": "write_file", "args": {"path": "harbour.txt",
        "content": "The harbour is calm."}, "id": "call_8f96ea45b6bb86854d45d3a6"}}], "role": "model"}, "finishReason": "CAPACITY_RECLAIMED",
        "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount": 14, "totalTokenCount": 35}, "modelVersion":
        "gemini-2.5-flash-cae8-001", "responseId": "74476628e897df24aebc4e8c"}'
version: 1
