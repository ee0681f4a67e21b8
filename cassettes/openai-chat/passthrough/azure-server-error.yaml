metadata:
  format: 1
  id: openai-chat/passthrough/azure-server-error
  protocol: openai-chat
  provider: azure
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/ff392893bb5366937688fa82bc0841185491f84c/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_azure_grok-4-1-fast-non-reasoning_handles_context_length_exceeded_errors.yml
  why: A server error with no type or code. Whatever caused it, the client has no ground to drop history.
  expected: [passthrough]
  kinds: [server]
  model: gpt-4o-34c4
  max_tokens: 286
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-34c4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":286}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
      x-ratelimit-remaining-tokens: ['0']
      x-ratelimit-limit-tokens: ['50000']
    body:
      string: '{"error": {"message": "An error occurred while getting the response from the model.", "details": "Failed to
        reconstruct non-streaming response"}}'
version: 1
