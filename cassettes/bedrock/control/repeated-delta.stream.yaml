# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/repeated-delta
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [end_turn]
  text: Row! Row! Row!
  universal: true
  model: anthropic.claude-sonnet-4-5-fcee-v1:0
  max_tokens: 369
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-fcee-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":369}}'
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
        b6jFmQAAAJcAAABX8wvgPgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJSb3chICJ9fSRsbFcAAACXAAAAV/ML4D4LOmV2
        ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24v
        anNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6
        eyJ0ZXh0IjoiUm93ISAifX0kbGxXAAAAlgAAAFfOa8mOCzpldmVudC10eXBlBwARY29udGVudEJs
        b2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcA
        BWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwiZGVsdGEiOnsidGV4dCI6IlJvdyEifX0wYCA/
        AAAAfQAAAFbmaA/WCzpldmVudC10eXBlBwAQY29udGVudEJsb2NrU3RvcA06Y29udGVudC10eXBl
        BwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0lu
        ZGV4IjowfbMuTTQAAAB6AAAAUcosRmULOmV2ZW50LXR5cGUHAAttZXNzYWdlU3RvcA06Y29udGVu
        dC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InN0b3BSZWFz
        b24iOiJlbmRfdHVybiJ9X78J/AAAALkAAABO6ZHZmws6ZXZlbnQtdHlwZQcACG1ldGFkYXRhDTpj
        b250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsidXNh
        Z2UiOnsiaW5wdXRUb2tlbnMiOjIxLCJvdXRwdXRUb2tlbnMiOjE0LCJ0b3RhbFRva2VucyI6MzV9
        LCJtZXRyaWNzIjp7ImxhdGVuY3lNcyI6MjUwfX3DXMKg
    chunks: [118, 151, 151, 150, 125, 122, 185]
version: 1
