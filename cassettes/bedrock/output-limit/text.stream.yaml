# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/text
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/open-telemetry/opentelemetry-python-contrib/blob/466ae4c00de77d1f54f77a9600f1d08eba2306b5/instrumentation/opentelemetry-instrumentation-botocore/tests/cassettes/test_converse_stream_with_content.yaml
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-da20-v1:0
  max_tokens: 697
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-da20-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":697}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAsQAA
        AFe9ijqaCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IlRoZSBoYXJib3VyIGxpZXMgYiJ9LCJwIjoiYWJjZGVmIn2i5M+N
        AAAAsQAAAFe9ijqaCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlw
        ZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJ
        bmRleCI6MCwiZGVsdGEiOnsidGV4dCI6ImVsb3cgdGhlIG9sZCB0b3duLCJ9LCJwIjoiYWJjZGVm
        In0Mj+hoAAAArQAAAFcYmkAZCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRl
        bnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50
        QmxvY2tJbmRleCI6MCwiZGVsdGEiOnsidGV4dCI6IiB3aGVyZSB0aGUgZmlyc3QifSwicCI6ImFi
        Y2QifbWHzVgAAACLAAAAViEcqisLOmV2ZW50LXR5cGUHABBjb250ZW50QmxvY2tTdG9wDTpjb250
        ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVu
        dEJsb2NrSW5kZXgiOjAsInAiOiJhYmNkZWZnIn1HKamJAAAAiQAAAFHFuGzoCzpldmVudC10eXBl
        BwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2Ut
        dHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoibWF4X3Rva2VucyIsInAiOiJhYmNkZWYifWTtFl8A
        AAD0AAAATknyRWMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGlj
        YXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjo1
        Miwib3V0cHV0VG9rZW5zIjo2OTcsInRvdGFsVG9rZW5zIjo3NDksInNlcnZlclRvb2xVc2FnZSI6
        e319LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfSwicCI6ImFiY2RlZmdoaWprbG1ub3BxcnN0
        dXZ3eHl6QUJDIn3J+OAU
    chunks: [165, 177, 177, 173, 139, 137, 244]
version: 1
