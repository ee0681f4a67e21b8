# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/parallel-calls
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-eb2b
  max_tokens: 391
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-eb2b","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":391,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_8b426e52b7bab0fc230c0974", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-eb2b-2024-08-06", "output": [{"id": "fc_a5bf5dcd4d00b98ba4115419",
        "type": "function_call", "call_id": "call_f5fdc92d9e3fa4bd9cf97700", "name": "write_file", "arguments": "{\"path\":
        \"harbour.txt\", \"content\": \"The harbour is calm.\"}", "status": "completed"}, {"id": "fc_a0b0dca8651d1fa3fb38091e",
        "type": "function_call", "call_id": "call_6f591247c03c617f84f046c0", "name": "get_weather", "arguments": "{\"city\":
        \"Porto\"}", "status": "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens":
        21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
