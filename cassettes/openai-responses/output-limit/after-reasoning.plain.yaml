# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/after-reasoning
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-c25b
  max_tokens: 473
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c25b","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":473}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_e586dc700d3b28ac39e4a37b", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-c25b-2024-08-06", "output":
        [{"id": "rs_91ce4244f322179a219b4b4f", "type": "reasoning", "summary": [{"type": "summary_text", "text": "The question
        is about a harbour, so one plain sentence will do."}]}, {"id": "msg_2dd0a07826e36b1427b564b6", "type": "message",
        "status": "incomplete", "role": "assistant", "content": [{"type": "output_text", "annotations": [], "logprobs": [],
        "text": "The harbour lies below the old town, where the first"}]}], "parallel_tool_calls": true, "tool_choice": "auto",
        "tools": [], "usage": {"input_tokens": 21, "output_tokens": 473, "total_tokens": 494, "input_tokens_details": {"cached_tokens":
        0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
