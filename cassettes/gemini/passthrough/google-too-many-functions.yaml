metadata:
  format: 1
  id: gemini/passthrough/google-too-many-functions
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/google-gemini/gemini-cli/issues/19083
  why: The limit is on the tools, which compaction leaves as they are.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [tools]
  model: gemini-2.5-flash-57c8
  max_tokens: 162
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-57c8:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":162}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "The GenerateContentRequest proto is invalid:\n  * tools[0].function_declarations:
        [FIELD_INVALID] At most 512 function declarations can be specified.", "status": "INVALID_ARGUMENT"}}'
version: 1
