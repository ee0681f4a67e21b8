# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/filter-with-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A filter stopped a reply that holds a whole call. Running the call would undo the filter's work.
  expected: [incomplete]
  provider_reasons: [content_filter]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-89a3
  max_tokens: 612
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-89a3","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":612,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-67da39875824cbbe29f69d3e", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-89a3-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_322b8d5f075589b9a8e5459b",
        "type": "function", "function": {"name": "write_file", "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The
        harbour is calm.\"}"}}], "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "content_filter"}],
        "usage": {"prompt_tokens": 21, "completion_tokens": 14, "total_tokens": 35}}'
version: 1
