# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/after-whole-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-1c68-v1:0
  max_tokens: 106
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-1c68-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":106},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}}},{"toolSpec":{"name":"write_file","description":"Write text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}}}]}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAA8QAA
        AFfleWLTCzpldmVudC10eXBlBwARY29udGVudEJsb2NrU3RhcnQNOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwic3RhcnQiOnsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJ0b29sdXNlXzViYjIzNDY0MTI1NjU4
        YmExMjMwZjkyYyIsIm5hbWUiOiJnZXRfd2VhdGhlciJ9fSwicCI6ImFiY2RlZmdoaWprbG1ub3Bx
        ciJ9CKYDkwAAALUAAABXSAqcWgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250
        ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVu
        dEJsb2NrSW5kZXgiOjAsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQiOiJ7XCJjaXR5In19LCJw
        IjoiYWJjZGVmZ2gifdd0pQwAAAC3AAAAVzLKzzoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tE
        ZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZl
        bnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0b29sVXNlIjp7ImlucHV0IjoiXCI6
        IFwiUG8ifX0sInAiOiJhYmNkZWZnaGkifYThKvwAAACzAAAAV8dKafoLOmV2ZW50LXR5cGUHABFj
        b250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2Fn
        ZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0b29sVXNlIjp7
        ImlucHV0IjoicnRvXCJ9In19LCJwIjoiYWJjZGVmZyJ95aCUcgAAAIsAAABWIRyqKws6ZXZlbnQt
        dHlwZQcAEGNvbnRlbnRCbG9ja1N0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24N
        Om1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwicCI6ImFiY2RlZmci
        fUcpqYkAAADvAAAAVzqpSzALOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tTdGFydA06Y29udGVu
        dC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRC
        bG9ja0luZGV4IjoxLCJzdGFydCI6eyJ0b29sVXNlIjp7InRvb2xVc2VJZCI6InRvb2x1c2VfMmM2
        ODlmNzA3YWRmYTNlN2UzNTJjMDliIiwibmFtZSI6IndyaXRlX2ZpbGUifX0sInAiOiJhYmNkZWZn
        aGlqa2xtbm9wcSJ9zdxpYgAAAM8AAABX+2hkNAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0Rl
        bHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVu
        dHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQiOiJ7XCJw
        YXRoXCI6IFwiaGFyYm91ciJ9fSwicCI6ImFiY2RlZmdoaWprbG1ub3BxcnN0dSJ9cmXF6wAAAM8A
        AABX+2hkNAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBh
        cHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgi
        OjEsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQiOiIudHh0XCIsIFwiY29udGVudFwiOiJ9fSwi
        cCI6ImFiY2RlZmdoaWprbG1ub3BxcnN0dSJ9J3d5EwAAAMkAAABXdCiRlAs6ZXZlbnQtdHlwZQcA
        EWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNz
        YWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xVc2Ui
        OnsiaW5wdXQiOiIgXCJUaGUgaGFyYm91ciBpcyJ9fSwicCI6ImFiY2RlZmdoaWprbG1ub3BxciJ9
        yDroVAAAAIkAAABRxbhs6As6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUH
        ABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6Im1h
        eF90b2tlbnMiLCJwIjoiYWJjZGVmIn1k7RZfAAAA9AAAAE5J8kVjCzpldmVudC10eXBlBwAIbWV0
        YWRhdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2
        ZW50eyJ1c2FnZSI6eyJpbnB1dFRva2VucyI6NzYsIm91dHB1dFRva2VucyI6MTA2LCJ0b3RhbFRv
        a2VucyI6MTgyLCJzZXJ2ZXJUb29sVXNhZ2UiOnt9fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1
        MH0sInAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQyJ9g/Xsig==
    chunks: [165, 241, 181, 183, 179, 139, 239, 207, 207, 201, 137, 244]
version: 1
