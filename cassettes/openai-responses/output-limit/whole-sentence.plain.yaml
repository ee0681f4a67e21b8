# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/whole-sentence
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-65e9
  max_tokens: 503
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-65e9","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":503}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_94834afba4cc3f821d359f7d", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-65e9-2024-08-06", "output":
        [{"id": "msg_199a73f87c536f337adf632d", "type": "message", "status": "incomplete", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour is calm, and the fishing boats are
        coming in."}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens":
        503, "total_tokens": 524, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
