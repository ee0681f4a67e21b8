# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/between-calls
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3742
  max_tokens: 954
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3742","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":954,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0d200caa3c12de46ed51e493", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-3742-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_a961ea9ef9c85496d97440d5",
        "type": "function", "function": {"name": "get_weather", "arguments": "{\"city\": \"Porto\"}"}}], "refusal": null,
        "annotations": []}, "logprobs": null, "finish_reason": "length"}], "usage": {"prompt_tokens": 21, "completion_tokens":
        954, "total_tokens": 975}}'
version: 1
