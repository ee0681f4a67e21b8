# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/same-tool-twice
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-3d4b
  max_tokens: 669
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3d4b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":669}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"},\"id\":\"call_595bf44e03dcd09c014c1887\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"\
        },{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\":\"Bergen\"},\"id\":\"call_32185f30c00944f7e90de3ce\"\
        }}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":65,\"totalTokenCount\":80,\"candidatesTokenCount\"\
        :8,\"thoughtsTokenCount\":7,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":65}],\"serviceTier\":\"\
        standard\"},\"modelVersion\":\"gemini-2.5-flash-3d4b-001\",\"responseId\":\"bfe179f471f0d5637170044e\"}\r\n\r\ndata:\
        \ {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":65,\"totalTokenCount\":80,\"candidatesTokenCount\":8,\"thoughtsTokenCount\"\
        :7,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":65}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-3d4b-001\",\"responseId\":\"bfe179f471f0d5637170044e\"}\r\n\r\n"
    chunks: [613, 386]
version: 1
