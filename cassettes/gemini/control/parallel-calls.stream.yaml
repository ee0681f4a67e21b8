# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/parallel-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-e506
  max_tokens: 726
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-e506:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":726}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"harbour.txt\",\"content\":\"The harbour is calm.\"},\"id\":\"call_ba820b8fd120d4b4c3d33d32\"},\"thoughtSignature\"\
        :\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"},{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\":\"Porto\"\
        },\"id\":\"call_96c5cb64f4c969998c4c9c50\"}}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :81,\"totalTokenCount\":116,\"candidatesTokenCount\":18,\"thoughtsTokenCount\":17,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":81}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-e506-001\",\"responseId\"\
        :\"b61be5bd57d281ce4f28663b\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"}],\"role\":\"\
        model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":81,\"totalTokenCount\":116,\"\
        candidatesTokenCount\":18,\"thoughtsTokenCount\":17,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :81}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-e506-001\",\"responseId\":\"b61be5bd57d281ce4f28663b\"\
        }\r\n\r\n"
    chunks: [653, 389]
version: 1
