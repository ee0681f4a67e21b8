# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/cut-tool-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out inside a call's arguments. Read the reason before parsing them, and never run it.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  needs: [tools]
  model: gpt-4o-0c98
  max_tokens: 409
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0c98","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":409,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_b22becbe2c4f0ab6de8aee1c", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-0c98-2024-08-06", "output":
        [{"id": "fc_d4a1420cb319f3c507984f3e", "type": "function_call", "call_id": "call_b9282b2a620fecf0454c9bb6", "name":
        "write_file", "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The harbour is", "status": "incomplete"}],
        "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 409,
        "total_tokens": 430, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
