# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/proxy-count-below-budget
  protocol: bedrock
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions)
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: anthropic.claude-sonnet-4-5-80f4-v1:0
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-80f4-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":997}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/vnd.amazon.eventstream]
    body:
      string: !!binary |
        AAAAdgAAAFKW1freCzpldmVudC10eXBlBwAMbWVzc2FnZVN0YXJ0DTpjb250ZW50LXR5cGUHABBh
        cHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsicm9sZSI6ImFzc2lzdGFudCJ9
        b6jFmQAAAKQAAABXFYoiaAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJUaGUgaGFyYm91ciBsaWVzIGIifX0StLBjAAAA
        pAAAAFcViiJoCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcA
        EGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRl
        eCI6MCwiZGVsdGEiOnsidGV4dCI6ImVsb3cgdGhlIG9sZCB0b3duLCJ9fR3AWgAAAACiAAAAV5rK
        18gLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGlj
        YXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJk
        ZWx0YSI6eyJ0ZXh0IjoiIHdoZXJlIHRoZSBmaXJzdCJ9fdIpeisAAAB9AAAAVuZoD9YLOmV2ZW50
        LXR5cGUHABBjb250ZW50QmxvY2tTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29u
        DTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjB9sy5NNAAAAHwAAABR
        RWyzxQs6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlv
        bi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6Im1heF90b2tlbnMifR3e
        ETYAAAC8AAAATiFxVusLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBw
        bGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5z
        IjoyMSwib3V0cHV0VG9rZW5zIjo5OTYsInRvdGFsVG9rZW5zIjoxMDE3fSwibWV0cmljcyI6eyJs
        YXRlbmN5TXMiOjI1MH19vzl30w==
    chunks: [118, 164, 164, 162, 125, 124, 188]
version: 1
