metadata:
  format: 1
  id: openai-responses/passthrough/new-api-user-quota
  protocol: openai-responses
  provider: new-api
  level: dialect
  provenance: constructed
  source: https://github.com/QuantumNous/new-api/issues/6929 (The envelope is a stand-in.)
  why: The credit is used up, and only a message in Chinese says so.
  expected: [passthrough]
  kinds: [quota, auth]
  model: gpt-4o-7f6e
  max_tokens: 444
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7f6e","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":444}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "用户额度不足, 剩余额度: ＄-0.000002 (request id: REDACTED)"}}'
version: 1
