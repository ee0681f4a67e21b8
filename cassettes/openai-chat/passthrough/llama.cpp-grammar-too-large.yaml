metadata:
  format: 1
  id: openai-chat/passthrough/llama.cpp-grammar-too-large
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: transcribed
  source: https://github.com/ggml-org/llama.cpp/issues/26596
  why: The tools' schemas make too large a grammar. A shorter history does not change them.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [tools]
  model: gpt-4o-c4c9
  max_tokens: 111
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c4c9","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":111,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Failed to initialize samplers: failed to parse grammar", "type": "invalid_request_error"}}'
version: 1
