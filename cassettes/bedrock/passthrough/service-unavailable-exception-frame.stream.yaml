# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/service-unavailable-exception-frame
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The service is busy, and a retry may work.
  expected: [passthrough]
  universal: true
  model: anthropic.claude-sonnet-4-5-45b3-v1:0
  max_tokens: 171
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-45b3-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":171}}'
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
        b6jFmQAAALkAAABpTJts8A86ZXhjZXB0aW9uLXR5cGUHABtzZXJ2aWNlVW5hdmFpbGFibGVFeGNl
        cHRpb24NOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcACWV4
        Y2VwdGlvbnsibWVzc2FnZSI6IlRoZSByZXF1ZXN0IGZhaWxlZDogc2VydmljZSB1bmF2YWlsYWJs
        ZSBleGNlcHRpb24uIn2kgNxY
    chunks: [118, 185]
version: 1
