# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped-in-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The connection breaks inside a call, which must not be repaired and run. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  needs: [tools]
  model: gpt-4o-b64d
  max_tokens: 157
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b64d","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":157,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-b873280b556476e9bcacdb75","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b873280b556476e9bcacdb75","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_908df2a06682515da153bf17","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b873280b556476e9bcacdb75","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b873280b556476e9bcacdb75","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b873280b556476e9bcacdb75","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}]}

    chunks: [257, 338, 283, 283, 280]
    ending: dropped
version: 1
