# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/split-character
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [tool_use]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: anthropic.claude-sonnet-4-5-a867-v1:0
  max_tokens: 922
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-a867-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":922},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
      text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}},{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}}]}}'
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
        b6jFmQAAAKEAAABX3WqtGAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJPIHBvcnRvIMOpIGNhbG0ifX1BX2d3AAAArgAA
        AFdfOjrJCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6Im8sIOa4r+OBr+mdmeOBi+OBp+OBmSwg0Lgg0LsifX22wE5JAAAA
        rAAAAFcl+mmpCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcA
        EGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRl
        eCI6MCwiZGVsdGEiOnsidGV4dCI6ItC+0LTQutC4INC00L7QvNCwIOKbtfCfjIouIn19DMeANAAA
        AH0AAABW5mgP1gs6ZXZlbnQtdHlwZQcAEGNvbnRlbnRCbG9ja1N0b3ANOmNvbnRlbnQtdHlwZQcA
        EGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRl
        eCI6MH2zLk00AAAA1wAAAFer+Lh3CzpldmVudC10eXBlBwARY29udGVudEJsb2NrU3RhcnQNOmNv
        bnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250
        ZW50QmxvY2tJbmRleCI6MSwic3RhcnQiOnsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJ0b29sdXNl
        X2Y3ZGE3Yjg0ZGNmMTFlZTVhOTlkMDU2YyIsIm5hbWUiOiJ3cml0ZV9maWxlIn19fT1E6QgAAAC+
        AAAAVz/arUsLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQ
        YXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4
        IjoxLCJkZWx0YSI6eyJ0b29sVXNlIjp7ImlucHV0Ijoie1wicGF0aFwiOiBcInBvcnRvLnR4dFwi
        LCBcImNvbiJ9fX3unT0LAAAAvgAAAFc/2q1LCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVs
        dGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50
        eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidG9vbFVzZSI6eyJpbnB1dCI6InRlbnRc
        IjogXCJPIHBvcnRvIMOpIGNhbG1vLCDmuK8ifX193vQxwQAAANIAAABXYxg3Bws6ZXZlbnQtdHlw
        ZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTpt
        ZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xV
        c2UiOnsiaW5wdXQiOiLjga/pnZnjgYvjgafjgZksINC4INC70L7QtNC60Lgg0LTQvtC80LAg4pu1
        8J+Mii5cIn0ifX19SIz37wAAAH0AAABW5mgP1gs6ZXZlbnQtdHlwZQcAEGNvbnRlbnRCbG9ja1N0
        b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50
        eyJjb250ZW50QmxvY2tJbmRleCI6MX2qNXx1AAAAegAAAFHKLEZlCzpldmVudC10eXBlBwALbWVz
        c2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcA
        BWV2ZW50eyJzdG9wUmVhc29uIjoidG9vbF91c2UifZ3LKYEAAAC5AAAATumR2ZsLOmV2ZW50LXR5
        cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10
        eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjoyMSwib3V0cHV0VG9rZW5zIjoxNCwi
        dG90YWxUb2tlbnMiOjM1fSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1MH19w1zCoA==
    chunks: [118, 161, 143, 3, 3, 3, 3, 3, 16, 158, 3, 11, 9, 116, 214, 1, 187, 3, 180, 8, 2, 152, 3, 3, 3, 3, 28, 3, 15,
      9, 116, 122, 9, 176]
version: 1
