# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/after-whole-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-86c3
  max_tokens: 764
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-86c3","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":764,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5f3d8150ee23d2f9ec631ca1", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-86c3-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_4812a92a409268c9a267bff5",
        "type": "function", "function": {"name": "get_weather", "arguments": "{\"city\": \"Porto\"}"}}, {"id": "call_b92b8ceb54dac67b59622fd7",
        "type": "function", "function": {"name": "write_file", "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The
        harbour is"}}], "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "length"}], "usage": {"prompt_tokens":
        21, "completion_tokens": 764, "total_tokens": 785}}'
version: 1
