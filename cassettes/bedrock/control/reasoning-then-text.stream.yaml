# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/reasoning-then-text
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_thinking_part_stream.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-5f12-v1:0
  max_tokens: 838
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5f12-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":838}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAA4QAA
        AFeFmfVRCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsicmVhc29uaW5nQ29udGVudCI6eyJ0ZXh0IjoiVGhlIHF1ZXN0aW9uIGlzIGFi
        b3V0In19LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNEIn2ezWzAAAAA4QAAAFeF
        mfVRCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxp
        Y2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwi
        ZGVsdGEiOnsicmVhc29uaW5nQ29udGVudCI6eyJ0ZXh0IjoiIGEgaGFyYm91ciwgc28gb25lIHBs
        In19LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNEIn1QQ3B1AAAA4QAAAFeFmfVR
        CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0
        aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwiZGVs
        dGEiOnsicmVhc29uaW5nQ29udGVudCI6eyJ0ZXh0IjoiYWluIHNlbnRlbmNlIHdpbGwgZG8uIn19
        LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNEIn2GFaxPAAAA4QAAAFeFmfVRCzpl
        dmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9u
        L2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwiZGVsdGEi
        OnsicmVhc29uaW5nQ29udGVudCI6eyJzaWduYXR1cmUiOiJjMmxuYm1GMGRYSmxJRzltSUhSb1pT
        QnlaV0Z6YjI1cGJtYz0ifX0sInAiOiJhYmNkZWZnaGlqIn1LPpd5AAAAiwAAAFYhHKorCzpldmVu
        dC10eXBlBwAQY29udGVudEJsb2NrU3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNv
        bg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJwIjoiYWJjZGVm
        ZyJ9RympiQAAALMAAABXx0pp+gs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250
        ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVu
        dEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRleHQiOiJUaGUgaGFyYm91ciBpcyBjYWxtIn0sInAi
        OiJhYmNkZWZnIn273zFYAAAAswAAAFfHSmn6CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVs
        dGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50
        eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidGV4dCI6IiwgYW5kIHRoZSBmaXNoaW5n
        IGIifSwicCI6ImFiY2RlZmcifZqlG5IAAACzAAAAV8dKafoLOmV2ZW50LXR5cGUHABFjb250ZW50
        QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBl
        BwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjoxLCJkZWx0YSI6eyJ0ZXh0Ijoib2F0cyBhcmUg
        Y29taW5nIGluLiJ9LCJwIjoiYWJjZGVmZyJ9GjmMcwAAAIsAAABWIRyqKws6ZXZlbnQtdHlwZQcA
        EGNvbnRlbnRCbG9ja1N0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3Nh
        Z2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwicCI6ImFiY2RlZmcifelBOBgA
        AACFAAAAUQBIgekLOmV2ZW50LXR5cGUHAAttZXNzYWdlU3RvcA06Y29udGVudC10eXBlBwAQYXBw
        bGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InN0b3BSZWFzb24iOiJlbmRfdHVy
        biIsInAiOiJhYmNkIn3BXWlTAAAA8gAAAE7GsrDDCzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNv
        bnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2Fn
        ZSI6eyJpbnB1dFRva2VucyI6NzAsIm91dHB1dFRva2VucyI6MzYsInRvdGFsVG9rZW5zIjoxMDYs
        InNlcnZlclRvb2xVc2FnZSI6e319LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfSwicCI6ImFi
        Y2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6QUIifZ3ZzG8=
    chunks: [165, 225, 225, 225, 225, 139, 179, 179, 179, 139, 133, 242]
version: 1
