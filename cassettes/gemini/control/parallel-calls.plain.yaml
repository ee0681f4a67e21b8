# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/parallel-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-e506
  max_tokens: 726
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-e506:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":726}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"functionCall": {"name": "write_file", "args": {"path": "harbour.txt",
        "content": "The harbour is calm."}, "id": "call_4f926b1280a96d880304ed9a"}}, {"functionCall": {"name": "get_weather",
        "args": {"city": "Porto"}, "id": "call_b724b8cb527de36533f0fc13"}}], "role": "model"}, "finishReason": "STOP", "index":
        0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount": 14, "totalTokenCount": 35}, "modelVersion":
        "gemini-2.5-flash-e506-001", "responseId": "0fa1edb65d126f43fd9aa0fe"}'
version: 1
