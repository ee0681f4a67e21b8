# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/text-and-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [STOP]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-08f5
  max_tokens: 682
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-08f5:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":682}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"I will look\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":78,\"totalTokenCount\":95,\"candidatesTokenCount\":3,\"thoughtsTokenCount\"\
        :14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":78}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-08f5-001\",\"responseId\":\"9391f33e2727b72c4fe96647\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" up the wea\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :78,\"totalTokenCount\":99,\"candidatesTokenCount\":7,\"thoughtsTokenCount\":14,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":78}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-08f5-001\",\"responseId\"\
        :\"9391f33e2727b72c4fe96647\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ther first.\"}],\"\
        role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":78,\"totalTokenCount\":102,\"candidatesTokenCount\"\
        :10,\"thoughtsTokenCount\":14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":78}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-08f5-001\",\"responseId\":\"9391f33e2727b72c4fe96647\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\":\"\
        Porto\"},\"id\":\"call_81d50b8cd244b72e26496084\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"\
        role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":78,\"totalTokenCount\":106,\"candidatesTokenCount\"\
        :14,\"thoughtsTokenCount\":14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":78}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-08f5-001\",\"responseId\":\"9391f33e2727b72c4fe96647\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":78,\"totalTokenCount\":106,\"candidatesTokenCount\":14,\"thoughtsTokenCount\"\
        :14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":78}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-08f5-001\",\"responseId\":\"9391f33e2727b72c4fe96647\"}\r\n\r\n"
    chunks: [376, 376, 378, 514, 389]
version: 1
