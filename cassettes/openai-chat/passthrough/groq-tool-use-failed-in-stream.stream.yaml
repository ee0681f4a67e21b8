metadata:
  format: 1
  id: openai-chat/passthrough/groq-tool-use-failed-in-stream
  protocol: openai-chat
  provider: groq
  level: disputed
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_groq/test_tool_use_failed_error_streaming.yaml
    (The events before the deciding one are stand-ins.)
  why: A call that missed its schema ends the stream with a named error event, and with no finish reason.
  expected: [passthrough, incomplete]
  kinds: [bad_request, server]
  needs: [tools]
  model: gpt-4o-f9da
  max_tokens: 932
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f9da","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":932,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a2141323c95226b3e7326aed","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f9da","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        event: error
        data: {"error":{"message":"Tool call validation failed: tool call validation failed: parameters for tool get_weather did not match schema: errors: [missing properties: 'city', additionalProperties 'invalid_param' not allowed]","type":"invalid_request_error","code":"tool_use_failed","failed_generation":"{\"name\": \"get_weather\", \"arguments\": {\n  \"invalid_param\": \"value\"\n}}","status_code":400}}

    chunks: [244, 420]
version: 1
