# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/service-unavailable-exception-frame
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in); built on
    the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The service is busy, and a retry may work.
  expected: [passthrough]
  kinds: [server, rate_limit]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-45b3-v1:0
  max_tokens: 171
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-45b3-v1%3A0/converse-stream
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
        AAAApQAAAFJYgP9XCzpldmVudC10eXBlBwAMbWVzc2FnZVN0YXJ0DTpjb250ZW50LXR5cGUHABBh
        cHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsicm9sZSI6ImFzc2lzdGFudCIs
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAuQAA
        AGlMm2zwDzpleGNlcHRpb24tdHlwZQcAG3NlcnZpY2VVbmF2YWlsYWJsZUV4Y2VwdGlvbg06Y29u
        dGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAJZXhjZXB0aW9ueyJt
        ZXNzYWdlIjoiVGhlIHJlcXVlc3QgZmFpbGVkOiBzZXJ2aWNlIHVuYXZhaWxhYmxlIGV4Y2VwdGlv
        bi4ifaSA3Fg=
    chunks: [165, 185]
version: 1
