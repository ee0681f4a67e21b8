# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/filter-without-content
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: A filter stopped the reply before its first word. It is not an empty turn to return or to ask again.
  expected: [incomplete]
  provider_reasons: [content_filtered]
  universal: true
  model: anthropic.claude-sonnet-4-5-50af-v1:0
  max_tokens: 844
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-50af-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":844}}'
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
        b6jFmQAAAIIAAABRsmhd+Qs6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUH
        ABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6ImNv
        bnRlbnRfZmlsdGVyZWQifcMchyYAAAC5AAAATumR2ZsLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06
        Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVz
        YWdlIjp7ImlucHV0VG9rZW5zIjoyMSwib3V0cHV0VG9rZW5zIjoxNCwidG90YWxUb2tlbnMiOjM1
        fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1MH19w1zCoA==
    chunks: [118, 130, 185]
version: 1
