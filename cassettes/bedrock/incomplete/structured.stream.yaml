# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filtered]
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-a83c-v1:0
  max_tokens: 847
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a83c-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":847}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAAtQAA
        AFdICpxaCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IntcInRpdGxlXCI6IFwiVGhlIGhhIn0sInAiOiJhYmNkZWZnaCJ9
        yPgicwAAALUAAABXSAqcWgs6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJyYm91clwiLCBcInN1bW1hcnlcIiJ9LCJwIjoi
        YWJjZGVmZ2gifbmyvO0AAACxAAAAV72KOpoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0
        YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7
        ImNvbnRlbnRCbG9ja0luZGV4IjowLCJkZWx0YSI6eyJ0ZXh0IjoiOiBcIkNhbG0gd2F0ZXIgYW5k
        In0sInAiOiJhYmNkZWYifWxfeyUAAACLAAAAViEcqisLOmV2ZW50LXR5cGUHABBjb250ZW50Qmxv
        Y2tTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVl
        dmVudHsiY29udGVudEJsb2NrSW5kZXgiOjAsInAiOiJhYmNkZWZnIn1HKamJAAAAlQAAAFFgqBZr
        CzpldmVudC10eXBlBwALbWVzc2FnZVN0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pz
        b24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJzdG9wUmVhc29uIjoiY29udGVudF9maWx0ZXJlZCIs
        InAiOiJhYmNkZWZnaGlqa2wifQU89lIAAADyAAAATsaysMMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0
        YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7
        InVzYWdlIjp7ImlucHV0VG9rZW5zIjo3OSwib3V0cHV0VG9rZW5zIjo0NSwidG90YWxUb2tlbnMi
        OjEyNCwic2VydmVyVG9vbFVzYWdlIjp7fX0sIm1ldHJpY3MiOnsibGF0ZW5jeU1zIjoyNTB9LCJw
        IjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQiJ9jDPo6g==
    chunks: [165, 181, 181, 177, 139, 149, 242]
version: 1
