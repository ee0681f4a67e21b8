# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/open-telemetry/opentelemetry-python-contrib/blob/466ae4c00de77d1f54f77a9600f1d08eba2306b5/instrumentation/opentelemetry-instrumentation-botocore/tests/cassettes/test_converse_stream_with_content.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-cea3-v1:0
  max_tokens: 486
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-cea3-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":486}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAtQAA
        AFdICpxaCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IntcInRpdGxlXCI6IFwiVGhlIGhhIn0sInAiOiJhYmNkZWZnaCJ9
        yPgicwAAALUAAABXSAqcWgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJyYm91clwiLCBcInN1bW1hcnlcIiJ9LCJwIjoi
        YWJjZGVmZ2gifbmyvO0AAACxAAAAV72KOpoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0
        YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7
        ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0ZXh0IjoiOiBcIkNhbG0gd2F0ZXIgYW5k
        In0sInAiOiJhYmNkZWYifWxfeyUAAACLAAAAViEcqisLOmV2ZW50LXR5cGUHABBjb250ZW50Qmxv
        Y2tTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVl
        dmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAsInAiOiJhYmNkZWZnIn1HKamJAAAAiQAAAFHFuGzo
        CzpldmVudC10eXBlBwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pz
        b24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoibWF4X3Rva2VucyIsInAiOiJh
        YmNkZWYifWTtFl8AAAD0AAAATknyRWMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10
        eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7Imlu
        cHV0VG9rZW5zIjo4Nywib3V0cHV0VG9rZW5zIjo0ODYsInRvdGFsVG9rZW5zIjo1NzMsInNlcnZl
        clRvb2xVc2FnZSI6e319LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfSwicCI6ImFiY2RlZmdo
        aWprbG1ub3BxcnN0dXZ3eHl6QUJDIn2gShf1
    chunks: [165, 181, 181, 177, 139, 137, 244]
version: 1
