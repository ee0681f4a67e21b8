# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/after-reasoning
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-d3df-v1:0
  max_tokens: 578
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-d3df-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":578}}'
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
        ZyJ9RympiQAAALEAAABXvYo6mgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250
        ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVu
        dEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRleHQiOiJUaGUgaGFyYm91ciBsaWVzIGIifSwicCI6
        ImFiY2RlZiJ93Dx/zAAAALEAAABXvYo6mgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRh
        DTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsi
        Y29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRleHQiOiJlbG93IHRoZSBvbGQgdG93biwi
        fSwicCI6ImFiY2RlZiJ9cldYKQAAAK0AAABXGJpAGQs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9j
        a0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVl
        dmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRleHQiOiIgd2hlcmUgdGhlIGZp
        cnN0In0sInAiOiJhYmNkIn063+JLAAAAiwAAAFYhHKorCzpldmVudC10eXBlBwAQY29udGVudEJs
        b2NrU3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAF
        ZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjoxLCJwIjoiYWJjZGVmZyJ96UE4GAAAAIkAAABRxbhs
        6As6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9q
        c29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6Im1heF90b2tlbnMiLCJwIjoi
        YWJjZGVmIn1k7RZfAAAA9AAAAE5J8kVjCzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNvbnRlbnQt
        dHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2FnZSI6eyJp
        bnB1dFRva2VucyI6NTYsIm91dHB1dFRva2VucyI6NTc4LCJ0b3RhbFRva2VucyI6NjM0LCJzZXJ2
        ZXJUb29sVXNhZ2UiOnt9fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1MH0sInAiOiJhYmNkZWZn
        aGlqa2xtbm9wcXJzdHV2d3h5ekFCQyJ9mBuAEw==
    chunks: [165, 225, 225, 225, 225, 139, 177, 177, 173, 139, 137, 244]
version: 1
