# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/model-stream-error-exception-frame
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The model's stream broke, and a retry may work.
  expected: [passthrough]
  universal: true
  model: anthropic.claude-sonnet-4-5-f1dd-v1:0
  max_tokens: 243
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-f1dd-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":243}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/vnd.amazon.eventstream]
    body:
      string: !!binary |
        AAAAdgAAAFKW1freCzpldmVudC10eXBlBwAMbWVzc2FnZVN0YXJ0DTpjb250ZW50LXR5cGUHABBh
        cHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsicm9sZSI6ImFzc2lzdGFudCJ9
        b6jFmQAAALYAAABnKXPWJg86ZXhjZXB0aW9uLXR5cGUHABltb2RlbFN0cmVhbUVycm9yRXhjZXB0
        aW9uDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAlleGNl
        cHRpb257Im1lc3NhZ2UiOiJUaGUgcmVxdWVzdCBmYWlsZWQ6IG1vZGVsIHN0cmVhbSBlcnJvciBl
        eGNlcHRpb24uIn24tRse
    chunks: [118, 182]
version: 1
