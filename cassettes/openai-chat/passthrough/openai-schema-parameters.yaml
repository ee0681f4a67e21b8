metadata:
  format: 1
  id: openai-chat/passthrough/openai-schema-parameters
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/openai/openai-node/issues/1176 (The envelope is a stand-in.)
  why: The limit is on the schema, which compaction leaves as it is.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [structured_output]
  model: gpt-4o-e3a1
  max_tokens: 702
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e3a1","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":702}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid schema for response_format ''accounts_payable_invoice'': 144 parameters exceed
        the limit of 100.", "type": "invalid_request_error", "param": null, "code": null}}'
version: 1
