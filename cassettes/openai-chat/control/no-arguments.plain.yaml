# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/no-arguments
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: gpt-4o-ae9c
  max_tokens: 121
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ae9c","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":121,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9af4e2fed0393b480c8ca0f2", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-ae9c-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_f7a77fc60f0985a2f83a51c5",
        "type": "function", "function": {"name": "get_weather", "arguments": "{}"}}], "refusal": null, "annotations": []},
        "logprobs": null, "finish_reason": "tool_calls"}], "usage": {"prompt_tokens": 21, "completion_tokens": 14, "total_tokens":
        35}}'
version: 1
