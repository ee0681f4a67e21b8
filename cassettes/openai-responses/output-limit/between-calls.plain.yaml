# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/between-calls
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-ef8e
  max_tokens: 347
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ef8e","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":347,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_71e01145e30879f5e310968a", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-ef8e-2024-08-06", "output":
        [{"id": "fc_94c6cc31482e794c68c9fe4a", "type": "function_call", "call_id": "call_4268e1780528f96fd2a72359", "name":
        "get_weather", "arguments": "{\"city\": \"Porto\"}", "status": "incomplete"}], "parallel_tool_calls": true, "tool_choice":
        "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 347, "total_tokens": 368, "input_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
