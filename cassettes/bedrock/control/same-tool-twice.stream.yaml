# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/same-tool-twice
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: anthropic.claude-sonnet-4-5-a92c-v1:0
  max_tokens: 428
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-a92c-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":428},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}},{"toolSpec":{"name":"write_file","description":"Write
      text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}}]}}'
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
        b6jFmQAAANgAAABXKagvpgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja1N0YXJ0DTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsInN0YXJ0Ijp7InRvb2xVc2UiOnsidG9vbFVzZUlkIjoidG9vbHVzZV8zZjQ3
        MzkyOTZjMTE5MzZiNGVjMjkyNzAiLCJuYW1lIjoiZ2V0X3dlYXRoZXIifX19hk9GJgAAAKYAAABX
        b0pxCAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBs
        aWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAs
        ImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQiOiJ7XCJjaXR5In19faT4OxgAAACnAAAAV1IqWLgL
        OmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRp
        b24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0
        YSI6eyJ0b29sVXNlIjp7ImlucHV0IjoiXCI6IFwiUG8ifX19AAWAuwAAAKUAAABXKOoL2As6ZXZl
        bnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9q
        c29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAsImRlbHRhIjp7
        InRvb2xVc2UiOnsiaW5wdXQiOiJydG9cIn0ifX19V+AblAAAAH0AAABW5mgP1gs6ZXZlbnQtdHlw
        ZQcAEGNvbnRlbnRCbG9ja1N0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1l
        c3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MH2zLk00AAAA2AAAAFcpqC+m
        CzpldmVudC10eXBlBwARY29udGVudEJsb2NrU3RhcnQNOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0
        aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwic3Rh
        cnQiOnsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJ0b29sdXNlXzQwOTk2ZDBmNzUyOWM2NDFlNDdi
        NzAzMiIsIm5hbWUiOiJnZXRfd2VhdGhlciJ9fX1oGp6fAAAApgAAAFdvSnEICzpldmVudC10eXBl
        BwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1l
        c3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidG9vbFVz
        ZSI6eyJpbnB1dCI6IntcImNpdHkifX19BcG/9gAAAKcAAABXUipYuAs6ZXZlbnQtdHlwZQcAEWNv
        bnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdl
        LXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xVc2UiOnsi
        aW5wdXQiOiJcIjogXCJCZSJ9fX1DuM1xAAAApgAAAFdvSnEICzpldmVudC10eXBlBwARY29udGVu
        dEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlw
        ZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidG9vbFVzZSI6eyJpbnB1
        dCI6InJnZW5cIn0ifX19GmVEfAAAAH0AAABW5mgP1gs6ZXZlbnQtdHlwZQcAEGNvbnRlbnRCbG9j
        a1N0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2
        ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MX2qNXx1AAAAegAAAFHKLEZlCzpldmVudC10eXBlBwAL
        bWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlw
        ZQcABWV2ZW50eyJzdG9wUmVhc29uIjoidG9vbF91c2UifZ3LKYEAAAC5AAAATumR2ZsLOmV2ZW50
        LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2Fn
        ZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjoyMSwib3V0cHV0VG9rZW5zIjox
        NCwidG90YWxUb2tlbnMiOjM1fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1MH19w1zCoA==
    chunks: [118, 216, 166, 167, 165, 125, 216, 166, 167, 166, 125, 122, 185]
version: 1
