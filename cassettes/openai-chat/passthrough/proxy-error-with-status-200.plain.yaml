# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/proxy-error-with-status-200
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: The body is an error and has no choices, but the status is 200, so the SDK raises nothing.
  expected: [passthrough]
  kinds: [connection, server]
  model: gpt-4o-aeff
  max_tokens: 581
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-aeff","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":581}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"The connection to the model was lost.","type":"server_error","param":null,"code":null}}'
version: 1
