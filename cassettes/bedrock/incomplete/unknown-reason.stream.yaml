# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/unknown-reason
  protocol: bedrock
  provider: bedrock
  level: hypothetical
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-d160-v1:0
  max_tokens: 819
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-d160-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":819}}'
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
        dEJsb2NrSW5kZXgiOjAsInAiOiJhYmNkZWZnIn1HKamJAAAAmQAAAFGlWPtqCzpldmVudC10eXBl
        BwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2Ut
        dHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoiY2FwYWNpdHlfcmVjbGFpbWVkIiwicCI6ImFiY2Rl
        ZmdoaWprbG1uIn0DYVh9AAAA8gAAAE7GsrDDCzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNvbnRl
        bnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2FnZSI6
        eyJpbnB1dFRva2VucyI6OTIsIm91dHB1dFRva2VucyI6MTcsInRvdGFsVG9rZW5zIjoxMDksInNl
        cnZlclRvb2xVc2FnZSI6e319LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfSwicCI6ImFiY2Rl
        ZmdoaWprbG1ub3BxcnN0dXZ3eHl6QUIifXo6+s8=
    chunks: [165, 177, 177, 173, 139, 153, 242]
version: 1
