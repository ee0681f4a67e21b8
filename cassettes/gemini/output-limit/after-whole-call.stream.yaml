# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-whole-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-7a93
  max_tokens: 653
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7a93:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":653}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"},\"id\":\"call_56729ace690650ca8581285b\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"\
        }],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"\
        totalTokenCount\":743,\"candidatesTokenCount\":327,\"thoughtsTokenCount\":326,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7a93-001\",\"responseId\"\
        :\"c5bea029530daaf5154837bf\"}\r\n\r\n"
version: 1
