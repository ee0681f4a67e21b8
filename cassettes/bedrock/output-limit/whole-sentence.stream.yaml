# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/whole-sentence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/open-telemetry/opentelemetry-python-contrib/blob/466ae4c00de77d1f54f77a9600f1d08eba2306b5/instrumentation/opentelemetry-instrumentation-botocore/tests/cassettes/test_converse_stream_with_content.yaml
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-e921-v1:0
  max_tokens: 193
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-e921-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":193}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAswAA
        AFfHSmn6CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IlRoZSBoYXJib3VyIGlzIGNhbG0ifSwicCI6ImFiY2RlZmcifZnc
        gkgAAACzAAAAV8dKafoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10
        eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9j
        a0luZGV4IjowLCJkZWx0YSI6eyJ0ZXh0IjoiLCBhbmQgdGhlIGZpc2hpbmcgYiJ9LCJwIjoiYWJj
        ZGVmZyJ9uKaoggAAALMAAABXx0pp+gs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpj
        b250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29u
        dGVudEJsb2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJvYXRzIGFyZSBjb21pbmcgaW4uIn0s
        InAiOiJhYmNkZWZnIn04Oj9jAAAAiwAAAFYhHKorCzpldmVudC10eXBlBwAQY29udGVudEJsb2Nr
        U3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZl
        bnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJwIjoiYWJjZGVmZyJ9RympiQAAAIkAAABRxbhs6As6
        ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29u
        DTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6Im1heF90b2tlbnMiLCJwIjoiYWJj
        ZGVmIn1k7RZfAAAA9AAAAE5J8kVjCzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNvbnRlbnQtdHlw
        ZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2FnZSI6eyJpbnB1
        dFRva2VucyI6ODEsIm91dHB1dFRva2VucyI6MTkzLCJ0b3RhbFRva2VucyI6Mjc0LCJzZXJ2ZXJU
        b29sVXNhZ2UiOnt9fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1MH0sInAiOiJhYmNkZWZnaGlq
        a2xtbm9wcXJzdHV2d3h5ekFCQyJ96Oyi0w==
    chunks: [165, 179, 179, 179, 139, 137, 244]
version: 1
