# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/cited-text
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_citations_with_bedrock_claude-haiku-4-5_cites_text_documents_in_responses.yml
  why: Text that cites a document is inside a `citationsContent` block, and the reply has no other text.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  only_if_asked: citations
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-bae8-v1:0
  max_tokens: 381
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-bae8-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":381}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"citationsContent":{"content":[{"text":"The harbour is
        calm, and the fishing boats are coming in."}],"citations":[{"title":"log","sourceContent":[{"text":"Calm water."}],"location":{"documentChar":{"documentIndex":0,"start":0,"end":11}}}]}}]}},"stopReason":"end_turn","usage":{"inputTokens":64,"outputTokens":23,"totalTokens":87,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
