# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/text-and-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [tools]
  model: anthropic.claude-sonnet-4-5-7c38-v1:0
  max_tokens: 351
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-7c38-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":351},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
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
        b6jFmQAAAJ0AAABXubv4nws6ZXZlbnQtdHlwZQcAEWNvbnRlbnRCbG9ja0RlbHRhDTpjb250ZW50
        LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5cGUHAAVldmVudHsiY29udGVudEJs
        b2NrSW5kZXgiOjAsImRlbHRhIjp7InRleHQiOiJJIHdpbGwgbG9vayJ9fYEEWVwAAACdAAAAV7m7
        +J8LOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tEZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGlj
        YXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZlbnR7ImNvbnRlbnRCbG9ja0luZGV4IjowLCJk
        ZWx0YSI6eyJ0ZXh0IjoiIHVwIHRoZSB3ZWEifX0vfFgVAAAAnQAAAFe5u/ifCzpldmVudC10eXBl
        BwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1l
        c3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MCwiZGVsdGEiOnsidGV4dCI6
        InRoZXIgZmlyc3QuIn19yCeAAAAAAH0AAABW5mgP1gs6ZXZlbnQtdHlwZQcAEGNvbnRlbnRCbG9j
        a1N0b3ANOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcABWV2
        ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MH2zLk00AAAA1wAAAFer+Lh3CzpldmVudC10eXBlBwAR
        Y29udGVudEJsb2NrU3RhcnQNOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3Nh
        Z2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwic3RhcnQiOnsidG9vbFVzZSI6
        eyJ0b29sVXNlSWQiOiJ0b29sdXNlXzM2ODUwZTNlZmY5NTc5NzA5Zjc5OGEyYiIsIm5hbWUiOiJ3
        cml0ZV9maWxlIn19fbDzXs0AAACzAAAAV8dKafoLOmV2ZW50LXR5cGUHABFjb250ZW50QmxvY2tE
        ZWx0YQ06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVzc2FnZS10eXBlBwAFZXZl
        bnR7ImNvbnRlbnRCbG9ja0luZGV4IjoxLCJkZWx0YSI6eyJ0b29sVXNlIjp7ImlucHV0Ijoie1wi
        cGF0aFwiOiBcImhhcmJvdXIifX19hhL7PQAAALMAAABXx0pp+gs6ZXZlbnQtdHlwZQcAEWNvbnRl
        bnRCbG9ja0RlbHRhDTpjb250ZW50LXR5cGUHABBhcHBsaWNhdGlvbi9qc29uDTptZXNzYWdlLXR5
        cGUHAAVldmVudHsiY29udGVudEJsb2NrSW5kZXgiOjEsImRlbHRhIjp7InRvb2xVc2UiOnsiaW5w
        dXQiOiIudHh0XCIsIFwiY29udGVudFwiOiJ9fX1nVDxPAAAAsAAAAFeA6hMqCzpldmVudC10eXBl
        BwARY29udGVudEJsb2NrRGVsdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1l
        c3NhZ2UtdHlwZQcABWV2ZW50eyJjb250ZW50QmxvY2tJbmRleCI6MSwiZGVsdGEiOnsidG9vbFVz
        ZSI6eyJpbnB1dCI6IiBcIlRoZSBoYXJib3VyIGlzIn19fYExenkAAAB8AAAAUUVss8ULOmV2ZW50
        LXR5cGUHAAttZXNzYWdlU3RvcA06Y29udGVudC10eXBlBwAQYXBwbGljYXRpb24vanNvbg06bWVz
        c2FnZS10eXBlBwAFZXZlbnR7InN0b3BSZWFzb24iOiJtYXhfdG9rZW5zIn0d3hE2AAAAuwAAAE6T
        UYr7CzpldmVudC10eXBlBwAIbWV0YWRhdGENOmNvbnRlbnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pz
        b24NOm1lc3NhZ2UtdHlwZQcABWV2ZW50eyJ1c2FnZSI6eyJpbnB1dFRva2VucyI6MjEsIm91dHB1
        dFRva2VucyI6MzUxLCJ0b3RhbFRva2VucyI6MzcyfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjI1
        MH19TsQVEg==
    chunks: [118, 157, 157, 157, 125, 215, 179, 179, 176, 124, 187]
version: 1
