# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/reasoning-only
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/truncated_turn_matrix/responses_blocking_reasoning_budget_exhausted.yaml
  why: Reasoning took the whole budget and nothing visible came. The usage may count none of it.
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
      string: '{"id":"resp_341b59e70f4149b32616ad11","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-88ea-2024-08-06","output":[{"id":"rs_8c87ea6f348ebb3a76e82a5a","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":61,"output_tokens":0,"total_tokens":61,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":868,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
