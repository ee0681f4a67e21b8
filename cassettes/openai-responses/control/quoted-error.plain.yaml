# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/quoted-error
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [completed]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gpt-4o-6568
  max_tokens: 962
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6568","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":962}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_8eb7d4fda8645cf09dc07301", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-6568-2024-08-06", "output": [{"id": "msg_d9b366c35d18e07501250dfe",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum
        context length is 8192 tokens, too many images."}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools":
        [], "usage": {"input_tokens": 21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens":
        0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
