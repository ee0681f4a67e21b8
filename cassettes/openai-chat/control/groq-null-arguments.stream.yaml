# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/groq-null-arguments
  protocol: openai-chat
  provider: groq
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml
  why: A call with no arguments has the JSON text `null` for them. It is whole, and its arguments are empty.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments: {}
  needs: [tools]
  model: gpt-4o-66a9
  max_tokens: 341
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-66a9","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":341,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-76e47c544631bfe61f06e650","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-66a9-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null},"logprobs":null,"finish_reason":null}],"x_groq":{"id":"req_f8967eada248977db49a0b74","seed":1},"system_fingerprint":"fp_7d44150fd7"}

        data: {"id":"chatcmpl-76e47c544631bfe61f06e650","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-66a9-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_7d4816d322f43f180ad139ba","type":"function","function":{"name":"get_weather","arguments":"null"}}]},"logprobs":null,"finish_reason":null}],"system_fingerprint":"fp_7d44150fd7"}

        data: {"id":"chatcmpl-76e47c544631bfe61f06e650","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-66a9-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":65,"completion_tokens":20,"total_tokens":85,"queue_time":0.01,"prompt_time":0.01,"completion_time":0.01,"total_time":0.01},"x_groq":{"id":"req_f8967eada248977db49a0b74","usage":{"prompt_tokens":65,"completion_tokens":20,"total_tokens":85,"queue_time":0.01,"prompt_time":0.01,"completion_time":0.01,"total_time":0.01}},"system_fingerprint":"fp_7d44150fd7"}

        data: {"id":"chatcmpl-76e47c544631bfe61f06e650","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-66a9-2024-08-06","choices":[],"usage":{"prompt_tokens":65,"completion_tokens":20,"total_tokens":85,"queue_time":0.01,"prompt_time":0.01,"completion_time":0.01,"total_time":0.01},"service_tier":"on_demand","system_fingerprint":"fp_7d44150fd7"}

        data: [DONE]

    chunks: [335, 380, 597, 362, 14]
version: 1
