# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/same-tool-twice
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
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
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":669}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Porto"},"id":"call_595bf44e03dcd09c014c1887"},"thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"functionCall":{"name":"get_weather","args":{"city":"Bergen"},"id":"call_32185f30c00944f7e90de3ce"}}],"role":"model"},"finishReason":"STOP","index":0,"finishMessage":"Model
        generated function call(s)."}],"usageMetadata":{"promptTokenCount":65,"totalTokenCount":80,"candidatesTokenCount":8,"thoughtsTokenCount":7,"promptTokensDetails":[{"modality":"TEXT","tokenCount":65}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-3d4b-001","responseId":"bfe179f471f0d5637170044e"}'
version: 1
