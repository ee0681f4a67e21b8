# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/exact-budget
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-9dbe-v1:0
  max_tokens: 759
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-9dbe-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":759}}'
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
        bnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJwIjoiYWJjZGVmZyJ9RympiQAAAIUAAABRAEiB6Qs6
        ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29u
        DTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6ImVuZF90dXJuIiwicCI6ImFiY2Qi
        fcFdaVMAAAD0AAAATknyRWMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQ
        YXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9r
        ZW5zIjo3Mywib3V0cHV0VG9rZW5zIjo3NTksInRvdGFsVG9rZW5zIjo4MzIsInNlcnZlclRvb2xV
        c2FnZSI6e319LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfSwicCI6ImFiY2RlZmdoaWprbG1u
        b3BxcnN0dXZ3eHl6QUJDIn0FkDBT
    chunks: [165, 179, 179, 179, 139, 133, 244]
version: 1
