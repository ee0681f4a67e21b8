# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/code
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [end_turn]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-2010-v1:0
  max_tokens: 739
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-2010-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":739}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAxwAA
        AFfLGC/1CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IiAgICBkZWYgdGlkZShob3VyKTpcbiAgICAgICAgIn0sInAiOiJh
        YmNkZWZnaGlqa2xtbm9wcSJ9TkVBqwAAAM8AAABX+2hkNAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRC
        bG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUH
        AAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJpZiBob3VyIDwg
        Njpcblx0XHRyZXR1cm4gIFwibG93XCIifSwicCI6ImFiY2RlZmdoaWprbG1ub3BxcnN0dSJ9sf/c
        WAAAANMAAABXXngetws6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5
        cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2Nr
        SW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiIgIFxuXG5cbiAgICAgICAgcmV0dXJuIFwiaGlnaFwi
        XG5cbiJ9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dncifXW892cAAACLAAAAViEcqisLOmV2
        ZW50LXR5cGUHABBjb250ZW50QmxvY2tTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9q
        c29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAsInAiOiJhYmNk
        ZWZnIn1HKamJAAAAhQAAAFEASIHpCzpldmVudC10eXBlBwALbWVzc2FnZVN0b3ANOmNvbnRlbnQt
        dHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJzdG9wUmVhc29u
        IjoiZW5kX3R1cm4iLCJwIjoiYWJjZCJ9wV1pUwAAAPIAAABOxrKwwws6ZXZlbnQtdHlwZQcACG1l
        dGFkYXRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVl
        dmVudHsidXNhZ2UiOnsiaW5wdXRUb2tlbnMiOjUzLCJvdXRwdXRUb2tlbnMiOjQ4LCJ0b3RhbFRv
        a2VucyI6MTAxLCJzZXJ2ZXJUb29sVXNhZ2UiOnt9fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1
        MH0sInAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCIn3hnY/z
    chunks: [165, 199, 207, 211, 139, 133, 242]
version: 1
