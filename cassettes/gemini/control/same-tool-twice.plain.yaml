# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/same-tool-twice
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-3d4b
  max_tokens: 669
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3d4b:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}],"generationConfig":{"maxOutputTokens":669}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"functionCall": {"name": "get_weather", "args": {"city": "Porto"},
        "id": "call_903f418c6b6011cc3ca6f46a"}}, {"functionCall": {"name": "get_weather", "args": {"city": "Bergen"}, "id":
        "call_cf95e4a578bac9d2363e9bef"}}], "role": "model"}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount":
        21, "candidatesTokenCount": 14, "totalTokenCount": 35}, "modelVersion": "gemini-2.5-flash-3d4b-001", "responseId":
        "f51556f7e7a70372d96ad902"}'
version: 1
