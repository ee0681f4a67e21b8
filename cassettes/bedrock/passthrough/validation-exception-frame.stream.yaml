# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/validation-exception-frame
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: Most bad requests are not overflows, though an overflow has this type too.
  expected: [passthrough]
  universal: true
  model: anthropic.claude-sonnet-4-5-a485-v1:0
  max_tokens: 141
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-a485-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":141}}'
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
        b6jFmQAAAKgAAABhH8Ba8A86ZXhjZXB0aW9uLXR5cGUHABN2YWxpZGF0aW9uRXhjZXB0aW9uDTpj
        b250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAlleGNlcHRpb257
        Im1lc3NhZ2UiOiJUaGUgcmVxdWVzdCBmYWlsZWQ6IHZhbGlkYXRpb24gZXhjZXB0aW9uLiJ9X7xq
        Fw==
    chunks: [118, 168]
version: 1
