# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/same-tool-twice
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: gpt-4o-cf69
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cf69","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":977,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_a1efd525460d52942bf3a098", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-cf69-2024-08-06", "output": [{"id": "fc_01b286d58903053eba53f55a",
        "type": "function_call", "call_id": "call_45b649b2ac0dd69047311f6e", "name": "get_weather", "arguments": "{\"city\":
        \"Porto\"}", "status": "completed"}, {"id": "fc_7a11eb89f0cc115e23989f7a", "type": "function_call", "call_id": "call_d342d077a050550c6464b25e",
        "name": "get_weather", "arguments": "{\"city\": \"Bergen\"}", "status": "completed"}], "parallel_tool_calls": true,
        "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
