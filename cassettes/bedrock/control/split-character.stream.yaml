# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/split-character
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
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
  model: us.anthropic.claude-sonnet-4-5-20250929-a867-v1:0
  max_tokens: 922
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a867-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":922},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
      text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","description":"Where to
      write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}}},{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}}}]}}'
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
        ZGVmZyJ9RympiQAAAO8AAABXOqlLMAs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja1N0YXJ0DTpj
        b250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29u
        dGVudEJsb2NrSW5kZXgiOjEsInN0YXJ0Ijp7InRvb2xVc2UiOnsidG9vbFVzZUlkIjoidG9vbHVz
        ZV8xZTM1MDRmYTJiYTM2N2Y5NDU4NTI2NzUiLCJuYW1lIjoid3JpdGVfZmlsZSJ9fSwicCI6ImFi
        Y2RlZmdoaWprbG1ub3BxIn1L87ZRAAAA5QAAAFdwGVORCzpldmVudC10eXBlBwARY29udGVudEJs
        b2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcA
        BWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidG9vbFVzZSI6eyJpbnB1dCI6
        IntcInBhdGhcIjogXCJwb3J0by50eHRcIiwgXCJjb24ifX0sInAiOiJhYmNkZWZnaGlqa2xtbm9w
        cXJzdHV2d3h5ekFCQ0RFRiJ9MRqNNgAAAOUAAABXcBlTkQs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRC
        bG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUH
        AAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQi
        OiJ0ZW50XCI6IFwiTyBwb3J0byDDqSBjYWxtbywg5rivIn19LCJwIjoiYWJjZGVmZ2hpamtsbW5v
        cHFyc3R1dnd4eXpBQkNERUYifeIA35AAAADlAAAAV3AZU5ELOmV2ZW50LXR5cGUHABFjb250ZW50
        QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBl
        BwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjoxLCJkZWx0YSI6eyJ0b29sVXNlIjp7ImlucHV0
        Ijoi44Gv6Z2Z44GL44Gn44GZLCDQuCDQu9C+0LTQutC4INC00L7QvNCwIOKbtfCfjIouXCJ9In19
        LCJwIjoiYWJjZGVmZ2hpamtsIn3L3bRdAAAAiwAAAFYhHKorCzpldmVudC10eXBlBwAQY29udGVu
        dEJsb2NrU3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBl
        BwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjoxLCJwIjoiYWJjZGVmZyJ96UE4GAAAAIUAAABR
        AEiB6Qs6ZXZlbnQtdHlwZQcAC21lc3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlv
        bi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsic3RvcFJlYXNvbiI6InRvb2xfdXNlIiwicCI6
        ImFiY2QifS56p+QAAADyAAAATsaysMMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10
        eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7Imlu
        cHV0VG9rZW5zIjo3Miwib3V0cHV0VG9rZW5zIjo0NiwidG90YWxUb2tlbnMiOjExOCwic2VydmVy
        VG9vbFVzYWdlIjp7fX0sIm1ldHJpY3MiOnsibGF0ZW5jeU1zIjoyNTB9LCJwIjoiYWJjZGVmZ2hp
        amtsbW5vcHFyc3R1dnd4eXpBQiJ9whMk4A==
    chunks: [165, 168, 3, 143, 3, 3, 3, 3, 3, 39, 158, 3, 32, 139, 4, 233, 2, 4, 225, 4, 176, 46, 3, 4, 148, 3, 3, 3, 3, 28,
      3, 34, 136, 3, 12, 121, 4, 238]
version: 1
