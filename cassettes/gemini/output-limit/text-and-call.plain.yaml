# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/text-and-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-a77e
  max_tokens: 319
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-a77e:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}],"generationConfig":{"maxOutputTokens":319}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"candidates": [{"content": {"parts": [{"text": "I will look up the weather first."}, {"functionCall": {"name":
        "get_weather", "args": {"city": "Porto"}, "id": "call_ecba4b970633d60d62a3e48a"}}], "role": "model"}, "finishReason":
        "MAX_TOKENS", "index": 0}], "usageMetadata": {"promptTokenCount": 21, "candidatesTokenCount": 319, "totalTokenCount":
        340}, "modelVersion": "gemini-2.5-flash-a77e-001", "responseId": "7d798b512ff8054d7fe48705"}'
version: 1
