# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/internal-server-exception-frame
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The server failed, and a retry may work.
  expected: [passthrough]
  universal: true
  model: anthropic.claude-sonnet-4-5-e79f-v1:0
  max_tokens: 788
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-e79f-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":788}}'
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
        b6jFmQAAALEAAABldV1rGg86ZXhjZXB0aW9uLXR5cGUHABdpbnRlcm5hbFNlcnZlckV4Y2VwdGlv
        bg06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAJZXhjZXB0
        aW9ueyJtZXNzYWdlIjoiVGhlIHJlcXVlc3QgZmFpbGVkOiBpbnRlcm5hbCBzZXJ2ZXIgZXhjZXB0
        aW9uLiJ9Dur3EQ==
    chunks: [118, 177]
version: 1
