# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/text-and-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-a77e
  max_tokens: 319
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-a77e:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":319}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"I will look\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":84,\"totalTokenCount\":283,\"candidatesTokenCount\":40,\"thoughtsTokenCount\"\
        :159,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":84}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-a77e-001\",\"responseId\":\"cd08583cd316fcd6bd693ecf\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" up the wea\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :84,\"totalTokenCount\":323,\"candidatesTokenCount\":80,\"thoughtsTokenCount\":159,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":84}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a77e-001\",\"responseId\"\
        :\"cd08583cd316fcd6bd693ecf\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ther first.\"}],\"\
        role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":84,\"totalTokenCount\":363,\"candidatesTokenCount\"\
        :120,\"thoughtsTokenCount\":159,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":84}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a77e-001\",\"responseId\":\"cd08583cd316fcd6bd693ecf\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\":\"\
        Porto\"},\"id\":\"call_c761522bcf21c75ea19d70f8\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"\
        role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":84,\"totalTokenCount\"\
        :403,\"candidatesTokenCount\":160,\"thoughtsTokenCount\":159,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :84}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a77e-001\",\"responseId\":\"cd08583cd316fcd6bd693ecf\"\
        }\r\n\r\n"
    chunks: [379, 379, 380, 544]
version: 1
