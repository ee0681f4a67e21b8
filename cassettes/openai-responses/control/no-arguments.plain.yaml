# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/no-arguments
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: gpt-4o-bc24
  max_tokens: 447
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bc24","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":447,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_1a88f280aff5ab41773c68e5", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-bc24-2024-08-06", "output": [{"id": "fc_b7cfd6aeff3a11c6135c100d",
        "type": "function_call", "call_id": "call_17927487d16832ae5cf61345", "name": "get_weather", "arguments": "{}", "status":
        "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens":
        14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
