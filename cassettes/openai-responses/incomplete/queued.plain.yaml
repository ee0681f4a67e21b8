# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/queued
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_background_mode_with_tool_vcr.yaml
  why: The response has not ended, so it is no answer yet. Poll for it, or raise.
  expected: [incomplete, passthrough]
  kinds: [server, timeout, connection]
  provider_reasons: [queued]
  only_if_asked: background
  universal: true
  model: gpt-4o-6b26
  max_tokens: 953
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6b26","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":953}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_ca1dae1f192fa5fa7dc19217","object":"response","created_at":1767225600,"status":"queued","error":null,"incomplete_details":null,"model":"gpt-4o-6b26-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":true,"completed_at":null,"max_output_tokens":953,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}}'
version: 1
