# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/malformed-model-output
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The model's output could not be used.
  expected: [incomplete]
  provider_reasons: [malformed_model_output]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-2da5-v1:0
  max_tokens: 591
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-2da5-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":591}}'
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
        dEJsb2NrSW5kZXgiOjAsInAiOiJhYmNkZWZnIn1HKamJAAAAoQAAAFE0CQgtCzpldmVudC10eXBl
        BwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2Ut
        dHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoibWFsZm9ybWVkX21vZGVsX291dHB1dCIsInAiOiJh
        YmNkZWZnaGlqa2xtbm9wcXIifQjRBa4AAADyAAAATsaysMMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0
        YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7
        InVzYWdlIjp7ImlucHV0VG9rZW5zIjo2OSwib3V0cHV0VG9rZW5zIjo0OCwidG90YWxUb2tlbnMi
        OjExNywic2VydmVyVG9vbFVzYWdlIjp7fX0sIm1ldHJpY3MiOnsibGF0ZW5jeU1zIjoyNTB9LCJw
        IjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQiJ9fIk7dw==
    chunks: [165, 177, 177, 173, 139, 161, 242]
version: 1
