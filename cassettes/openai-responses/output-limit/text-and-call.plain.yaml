# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/text-and-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  needs: [tools]
  model: gpt-4o-cea5
  max_tokens: 169
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cea5","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":169,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_eb6de3dbe29642be2915093d", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-cea5-2024-08-06", "output":
        [{"id": "msg_7d15d96b4bddb56f72907bcd", "type": "message", "status": "completed", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "I will look up the weather first."}]}, {"id":
        "fc_0966a61cda8f443f06b091af", "type": "function_call", "call_id": "call_38faaae69a983fc70669ecd6", "name": "write_file",
        "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The harbour is", "status": "incomplete"}], "parallel_tool_calls":
        true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 169, "total_tokens": 190,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens":
        0}}}'
version: 1
