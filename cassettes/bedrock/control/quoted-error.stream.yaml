# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/quoted-error
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_text_response_smoke.yaml
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [end_turn]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-11d6-v1:0
  max_tokens: 361
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-11d6-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":361}}'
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
        InAiOiJhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ekFCQ0RFRkdISUpLTE1OIn2zdWgPAAAA5wAA
        AFcK2QDxCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFw
        cGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6
        MCwiZGVsdGEiOnsidGV4dCI6IlRoZSBoYXJib3VyIGxvZyBzYXlzOiBjb250ZXh0X2xlbmd0aF9l
        eGNlZWRlZCJ9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNERUZHIn2Y/VQXAAAA
        5wAAAFcK2QDxCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcA
        EGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRl
        eCI6MCwiZGVsdGEiOnsidGV4dCI6IiwgcHJvbXB0IGlzIHRvbyBsb25nLCB0aGlzIG1vZGVsJ3Mg
        bWF4aW11bSBjbyJ9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNERUZHIn2eYHcX
        AAAA5wAAAFcK2QDxCzpldmVudC10eXBlBwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlw
        ZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJ
        bmRleCI6MCwiZGVsdGEiOnsidGV4dCI6Im50ZXh0IGxlbmd0aCBpcyA4MTkyIHRva2VucywgdG9v
        IG1hbnkgaW1hZ2VzLiJ9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQkNERUZHIn2D
        dGwyAAAAiwAAAFYhHKorCzpldmVudC10eXBlBwAQY29udGVudEJsb2NrU3RvcA06Y29udGVudC10
        eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9j
        a0luZGV4IjowLCJwIjoiYWJjZGVmZyJ9RympiQAAAIUAAABRAEiB6Qs6ZXZlbnQtdHlwZQcAC21l
        c3NhZ2VTdG9wDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUH
        AAVldmVudHsic3RvcFJlYXNvbiI6ImVuZF90dXJuIiwicCI6ImFiY2QifcFdaVMAAADyAAAATsay
        sMMLOmV2ZW50LXR5cGUHAAhtZXRhZGF0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNv
        bg06bWVzc2FnZS10eXBlBwAFZXZlbnR7InVzYWdlIjp7ImlucHV0VG9rZW5zIjo4NSwib3V0cHV0
        VG9rZW5zIjo0MCwidG90YWxUb2tlbnMiOjEyNSwic2VydmVyVG9vbFVzYWdlIjp7fX0sIm1ldHJp
        Y3MiOnsibGF0ZW5jeU1zIjoyNTB9LCJwIjoiYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXpBQiJ9
        utcYnQ==
    chunks: [165, 231, 231, 231, 139, 133, 242]
version: 1
