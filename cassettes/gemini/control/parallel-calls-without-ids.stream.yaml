# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/parallel-calls-without-ids
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: Two calls to one tool have no ids. They are still two calls.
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
  model: gemini-2.5-flash-24c0
  max_tokens: 803
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-24c0:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":803}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"}},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"},{\"functionCall\":{\"name\":\"get_weather\"\
        ,\"args\":{\"city\":\"Bergen\"}}}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"finishMessage\":\"\
        Model generated function call(s).\"}],\"usageMetadata\":{\"promptTokenCount\":76,\"totalTokenCount\":114,\"candidatesTokenCount\"\
        :19,\"thoughtsTokenCount\":19,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":76}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-24c0-001\",\"responseId\":\"f00d79546f55567664da104b\"}\r\n\r\n"
version: 1
