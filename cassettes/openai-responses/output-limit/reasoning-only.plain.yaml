# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/reasoning-only
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/truncated_turn_matrix/responses_blocking_reasoning_budget_exhausted.yaml
  why: Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-88ea
  max_tokens: 868
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-88ea","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":868}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_af54b75bc8aa8646e6437411", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-88ea-2024-08-06", "output":
        [{"id": "rs_9b31a1f6f0c5436f31ad7902", "type": "reasoning", "summary": [{"type": "summary_text", "text": "The question
        is about a harbour, so I should first decide which"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools":
        [], "usage": {"input_tokens": 21, "output_tokens": 868, "total_tokens": 889, "input_tokens_details": {"cached_tokens":
        0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
