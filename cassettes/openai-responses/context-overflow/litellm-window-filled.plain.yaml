# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/context-overflow/litellm-window-filled
  protocol: openai-responses
  provider: litellm
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/issues/106120 (the counts; the envelope is a stand-in), docs/servers.md
    (the reason)
  why: The reason is the budget's, but little of that was spent, and input and output add up to the window. A larger budget
    cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [max_output_tokens]
  model: gpt-4o-8bd9
  max_tokens: 657
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8bd9","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":657}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_8a86f5cde52658258c1485e5", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-8bd9-2024-08-06", "output":
        [{"id": "msg_c4609f587fb83f5068cf8b62", "type": "message", "status": "incomplete", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour lies below the old town, where the
        first"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 127957, "output_tokens":
        43, "total_tokens": 128000, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
