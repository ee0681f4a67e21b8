# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/snowflake-no-reason
  protocol: openai-chat
  provider: snowflake
  level: dialect
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_snowflake/test_snowflake_model_simple.yaml
  why: This server's finish reason is always empty. The body is whole, and the usage is far below the budget.
  expected: [ok]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-cb57
  max_tokens: 762
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cb57","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":762}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"","object":"chat.completion","created":1767225600,"model":"gpt-4o-cb57-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in.","refusal":"","annotations":null,"audio":{"id":"","data":"","expires_at":0,"transcript":""},"function_call":{"name":"","arguments":""},"tool_calls":null},"logprobs":{"content":null,"refusal":null},"finish_reason":""}],"usage":{"prompt_tokens":76,"completion_tokens":34,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"","system_fingerprint":""}'
version: 1
