# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/same-tool-twice
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: gpt-4o-0b5f
  max_tokens: 261
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0b5f","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":261,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e9004dfe0fbd9447ad8222e8", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-0b5f-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_df499a71de9fe916fa739c35",
        "type": "function", "function": {"name": "get_weather", "arguments": "{\"city\": \"Porto\"}"}}, {"id": "call_2a0fa14f679893edfede7b33",
        "type": "function", "function": {"name": "get_weather", "arguments": "{\"city\": \"Bergen\"}"}}], "refusal": null,
        "annotations": []}, "logprobs": null, "finish_reason": "tool_calls"}], "usage": {"prompt_tokens": 21, "completion_tokens":
        14, "total_tokens": 35}}'
version: 1
