# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/code-in-call
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/google/cassettes/test_structured_output/test_native_output_with_function_tools_stream.yaml
  why: White space inside an argument is part of the file that the tool writes.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: write_file
    arguments:
      path: tide.py
      content: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-bc92
  max_tokens: 118
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bc92:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":118}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"tide.py\",\"content\":\"    def tide(hour):\\n        if hour < 6:\\n\\t\\treturn  \\\"low\\\"  \\n\\n\\n     \
        \   return \\\"high\\\"\\n\\n\"},\"id\":\"call_ebbcf7ed40908b962d165670\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"\
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":88,\"totalTokenCount\":107,\"candidatesTokenCount\"\
        :10,\"thoughtsTokenCount\":9,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":88}],\"serviceTier\":\"\
        standard\"},\"modelVersion\":\"gemini-2.5-flash-bc92-001\",\"responseId\":\"74d0466bfcd188366213a12d\"}\r\n\r\ndata:\
        \ {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":88,\"totalTokenCount\":107,\"candidatesTokenCount\":10,\"thoughtsTokenCount\"\
        :9,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":88}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-bc92-001\",\"responseId\":\"74d0466bfcd188366213a12d\"}\r\n\r\n"
    chunks: [624, 388]
version: 1
