# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/snowflake-no-reason-call
  protocol: openai-chat
  provider: snowflake
  level: dialect
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_snowflake/test_snowflake_tool_calling.yaml
  why: A whole call comes with an empty finish reason, and beside a `function_call` that has no name.
  expected: [ok]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  needs: [tools]
  model: gpt-4o-ae8d
  max_tokens: 684
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ae8d","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":684,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"","object":"chat.completion","created":1767225600,"model":"gpt-4o-ae8d-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_d855a39c9190587f2248a33b","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Porto\"}"},"custom":{"name":"","input":""}}],"refusal":"","annotations":null,"audio":{"id":"","data":"","expires_at":0,"transcript":""},"function_call":{"name":"","arguments":""}},"logprobs":{"content":null,"refusal":null},"finish_reason":""}],"usage":{"prompt_tokens":80,"completion_tokens":30,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"","system_fingerprint":""}'
version: 1
