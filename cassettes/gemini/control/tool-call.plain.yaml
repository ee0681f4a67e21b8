# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/tool-call
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/google/cassettes/test_structured_output/test_native_output_with_function_tools.yaml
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
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-36a8:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":447}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Porto"},"id":"call_06b48f6e06990c9338d67f0a"},"thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"role":"model"},"finishReason":"STOP","index":0,"finishMessage":"Model
        generated function call(s)."}],"usageMetadata":{"promptTokenCount":89,"totalTokenCount":104,"candidatesTokenCount":8,"thoughtsTokenCount":7,"promptTokensDetails":[{"modality":"TEXT","tokenCount":89}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-36a8-001","responseId":"670887bed832a04bc0e46f0e"}'
version: 1
