# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/unknown-reason-with-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A whole call does not make a reply finished. With a reason that the client does not know, it must not run.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-174a
  max_tokens: 417
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-174a","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":417,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_193d42f3bcfa94d0f6d11d2a", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "capacity_reclaimed"}, "model": "gpt-4o-174a-2024-08-06", "output":
        [{"id": "fc_138b0726f43a4b60abd9bd5d", "type": "function_call", "call_id": "call_ab179be4e15565331f03dba1", "name":
        "write_file", "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}", "status": "incomplete"}],
        "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 14,
        "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
