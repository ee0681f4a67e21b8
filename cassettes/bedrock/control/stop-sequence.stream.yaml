# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/stop-sequence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The model reached a sequence at which the caller asked it to stop, which is a normal end.
  expected: [ok]
  provider_reasons: [stop_sequence]
  text: The harbour is calm, and the fishing boats are coming in.
  only_if_asked: stop_sequences
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-a1cc-v1:0
  max_tokens: 903
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a1cc-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":903,"stopSequences":["END"]}}'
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
        bnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJwIjoiYWJjZGVmZyJ9RympiQAAAI8AAABRSviZSAs6
        ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29u
        DTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6InN0b3Bfc2VxdWVuY2UiLCJwIjoi
        YWJjZGVmZ2hpIn3vNWU3AAAA8AAAAE68cuOjCzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNvbnRl
        bnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2FnZSI6
        eyJpbnB1dFRva2VucyI6NTMsIm91dHB1dFRva2VucyI6MjcsInRvdGFsVG9rZW5zIjo4MCwic2Vy
        dmVyVG9vbFVzYWdlIjp7fX0sIm1ldHJpY3MiOnsibGF0ZW5jeU1zIjoyNTB9LCJwIjoiYWJjZGVm
        Z2hpamtsbW5vcHFyc3R1dnd4eXpBIn0xbf7f
    chunks: [165, 179, 179, 179, 139, 143, 240]
version: 1
