# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/split-character
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [STOP]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-1aa9
  max_tokens: 366
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1aa9:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":366}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"O porto é calm\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\":117,\"candidatesTokenCount\":5,\"thoughtsTokenCount\"\
        :22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"c42833b4edac9c7ef5c0e567\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"o, 港は静かです, и л\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :90,\"totalTokenCount\":123,\"candidatesTokenCount\":11,\"thoughtsTokenCount\":22,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\"\
        :\"c42833b4edac9c7ef5c0e567\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"одки дома ⛵\U0001F30A\
        .\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\":129,\"candidatesTokenCount\"\
        :17,\"thoughtsTokenCount\":22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"c42833b4edac9c7ef5c0e567\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\":\"porto.txt\"\
        ,\"content\":\"O porto é calmo, 港は静かです, и лодки дома ⛵\U0001F30A.\"},\"id\":\"call_8e1ed0cdb56790ef8c740d48\"},\"\
        thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":90,\"totalTokenCount\":135,\"candidatesTokenCount\":23,\"thoughtsTokenCount\":22,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\"\
        ,\"responseId\":\"c42833b4edac9c7ef5c0e567\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"\
        }],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\"\
        :135,\"candidatesTokenCount\":23,\"thoughtsTokenCount\":22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"c42833b4edac9c7ef5c0e567\"\
        }\r\n\r\n"
    chunks: [381, 55, 3, 3, 3, 3, 3, 325, 70, 3, 320, 136, 3, 3, 3, 3, 3, 28, 3, 417, 389]
version: 1
