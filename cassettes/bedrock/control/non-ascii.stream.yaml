# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/non-ascii
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [end_turn]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-dfb9-v1:0
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-dfb9-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":677}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAqwAA
        AFeX2rW5CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6Ik8gcG9ydG8gw6kgY2FsbSJ9LCJwIjoiYWJjIn3veLyYAAAAxQAA
        AFex2HyVCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6Im8sIOa4r+OBr+mdmeOBi+OBp+OBmSwg0Lgg0LsifSwicCI6ImFi
        Y2RlZmdoaWprbG1ub3AifbeQcesAAADBAAAAV0RY2lULOmV2ZW50LXR5cGUHABFjb250ZW50Qmxv
        Y2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAF
        ZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0ZXh0Ijoi0L7QtNC60Lgg0LTQ
        vtC80LAg4pu18J+Mii4ifSwicCI6ImFiY2RlZmdoaWprbG1uIn1pjVQUAAAAiwAAAFYhHKorCzpl
        dmVudC10eXBlBwAQY29udGVudEJsb2NrU3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24v
        anNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJwIjoiYWJj
        ZGVmZyJ9RympiQAAAIUAAABRAEiB6Qs6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNv
        biI6ImVuZF90dXJuIiwicCI6ImFiY2QifcFdaVMAAADwAAAATrxy46MLOmV2ZW50LXR5cGUHAAht
        ZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAF
        ZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjo3Mywib3V0cHV0VG9rZW5zIjoyMywidG90YWxU
        b2tlbnMiOjk2LCJzZXJ2ZXJUb29sVXNhZ2UiOnt9fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1
        MH0sInAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekEifadzQsQ=
    chunks: [165, 171, 197, 193, 139, 133, 240]
version: 1
