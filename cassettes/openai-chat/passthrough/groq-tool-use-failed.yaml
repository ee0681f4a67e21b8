metadata:
  format: 1
  id: openai-chat/passthrough/groq-tool-use-failed
  protocol: openai-chat
  provider: groq
  level: disputed
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_groq/test_tool_use_failed_error.yaml
  why: The model wrote a call that missed its schema, and the server reports that as a bad request.
  expected: [passthrough, incomplete]
  kinds: [bad_request]
  needs: [tools]
  model: gpt-4o-d2d5
  max_tokens: 274
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-d2d5","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":274,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "tool_use_failed", "failed_generation": "{\"name\": \"get_weather\", \"arguments\": {\n  \"foo\":
        \"bar\"\n}}", "message": "Tool call validation failed: tool call validation failed: parameters for tool get_weather
        did not match schema: errors: [missing properties: ''city'', additionalProperties ''foo'' not allowed]", "type": "invalid_request_error"}}'
version: 1
