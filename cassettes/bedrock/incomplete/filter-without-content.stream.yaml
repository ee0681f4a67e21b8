# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/filter-without-content
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: A filter stopped the reply before its first word. It is not an empty turn to return or to ask again.
  expected: [incomplete]
  provider_reasons: [content_filtered]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-50af-v1:0
  max_tokens: 844
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-50af-v1%3A0/converse-stream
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
        AAAApQAAAFJYgP9XCzpldmVudC10eXBlBwAMbWVzc2FnZVN0YXJ0DTpjb250ZW50LXR5cGUHABBh
        cHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsicm9sZSI6ImFzc2lzdGFudCIs
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAlQAA
        AFFgqBZrCzpldmVudC10eXBlBwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0
        aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoiY29udGVudF9maWx0
        ZXJlZCIsInAiOiJhYmNkZWZnaGlqa2wifQU89lIAAADyAAAATsaysMMLOmV2ZW50LXR5cGUHAAht
        ZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAF
        ZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjo3Niwib3V0cHV0VG9rZW5zIjo0MiwidG90YWxU
        b2tlbnMiOjExOCwic2VydmVyVG9vbFVzYWdlIjp7fX0sIm1ldHJpY3MiOnsibGF0ZW5jeU1zIjoy
        NTB9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQiJ9vx6cuQ==
    chunks: [165, 149, 242]
version: 1
