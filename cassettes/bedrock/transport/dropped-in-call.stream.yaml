# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/transport/dropped-in-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py
  why: The connection breaks inside a call, which must not be repaired and run. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  needs: [tools]
  model: anthropic.claude-sonnet-4-5-0f64-v1:0
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-0f64-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":889},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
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
        b6jFmQAAANcAAABXq/i4dws6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja1N0YXJ0DTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsInN0YXJ0Ijp7InRvb2xVc2UiOnsidG9vbFVzZUlkIjoidG9vbHVzZV85MDhk
        ZjJhMDY2ODI1MTVkYTE1M2JmMTciLCJuYW1lIjoid3JpdGVfZmlsZSJ9fX0lT1cLAAAAswAAAFfH
        Smn6CzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxp
        Y2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwi
        ZGVsdGEiOnsidG9vbFVzZSI6eyJpbnB1dCI6IntcInBhdGhcIjogXCJoYXJib3VyIn19faQRSC0A
        AACzAAAAV8dKafoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBl
        BwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0lu
        ZGV4IjowLCJkZWx0YSI6eyJ0b29sVXNlIjp7ImlucHV0IjoiLnR4dFwiLCBcImNvbnRlbnRcIjoi
        fX19RVePXwAAALAAAABXgOoTKgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250
        ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVu
        dEJsb2NrSW5kZXgiOjAsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5wdXQiOiIgXCJUaGUgaGFyYm91
        ciBpcyJ9fX3o/YZ0
    chunks: [118, 215, 179, 179, 176]
    ending: dropped
version: 1
