# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/openai-tokens-per-minute
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/openai/codex/issues/38366 (the message; the envelope is a stand-in)
  why: A rate limit of the account. 'Request too large' is not about bytes or the model's window.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-a426
  max_tokens: 881
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a426","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":881}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Request too large for gpt-5.6-luna in organization org-example on tokens per min (TPM):
        Limit 200000, Requested 208334. The input or output tokens must be reduced in order to run successfully. Visit https://platform.openai.com/account/rate-limits
        to learn more.", "type": "tokens", "param": null, "code": "rate_limit_exceeded"}}'
version: 1
