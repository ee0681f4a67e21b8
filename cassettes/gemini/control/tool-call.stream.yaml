# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/tool-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The model finished with one whole call.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-36a8
  max_tokens: 447
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-36a8:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}],"generationConfig":{"maxOutputTokens":447}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"},\"id\":\"call_1cd19a95264429dbb6915651\"}}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-36a8-001\"\
        ,\"responseId\":\"c1a15580a54045d2733725fc\"}\r\n\r\n"
version: 1
