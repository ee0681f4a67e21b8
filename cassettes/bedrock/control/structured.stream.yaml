# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [end_turn]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-5033-v1:0
  max_tokens: 902
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5033-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":902}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAxQAA
        AFex2HyVCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IntcInRpdGxlXCI6IFwiVGhlIGhhcmJvdXJcIiwifSwicCI6ImFi
        Y2RlZmdoaWprbG1ub3AifRlWX70AAADDAAAAVz6YiTULOmV2ZW50LXR5cGUHABFjb250ZW50Qmxv
        Y2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAF
        ZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0ZXh0IjoiIFwic3VtbWFyeVwi
        OiBcIkNhbG0gd2F0ZXIgIn0sInAiOiJhYmNkZWZnaGlqa2xtbm8ifR7moWwAAAC7AAAAV/c6IjsL
        OmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRp
        b24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0
        YSI6eyJ0ZXh0IjoiYW5kIGJvYXRzIGNvbWluZyBpbi5cIn0ifSwicCI6ImFiY2RlZmdoaWprIn2s
        cmS7AAAAiwAAAFYhHKorCzpldmVudC10eXBlBwAQY29udGVudEJsb2NrU3RvcA06Y29udGVudC10
        eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9j
        a0luZGV4IjowLCJwIjoiYWJjZGVmZyJ9RympiQAAAIUAAABRAEiB6Qs6ZXZlbnQtdHlwZQcAC21l
        c3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUH
        AAVldmVudHsic3RvcFJlYXNvbiI6ImVuZF90dXJuIiwicCI6ImFiY2QifcFdaVMAAADwAAAATrxy
        46MLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNv
        bg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjo1Miwib3V0cHV0
        VG9rZW5zIjoyNiwidG90YWxUb2tlbnMiOjc4LCJzZXJ2ZXJUb29sVXNhZ2UiOnt9fSwibWV0cmlj
        cyI6eyJsYXRlbmN5TXMiOjI1MH0sInAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekEifUNs
        GKM=
    chunks: [165, 197, 195, 187, 139, 133, 240]
version: 1
