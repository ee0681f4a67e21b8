# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/no-final-event-after-call
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The stream closes cleanly after a whole call, which must not run. No stop reason came and the SDK raises nothing, so
    the adapter must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-cce6
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-cce6:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":626}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"harbour.txt\",\"content\":\"The harbour is calm.\"},\"id\":\"call_6b33d657b0292c3d08a951a7\"},\"thoughtSignature\"\
        :\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :63,\"totalTokenCount\":109,\"candidatesTokenCount\":23,\"thoughtsTokenCount\":23,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-cce6-001\",\"responseId\"\
        :\"9d5a700d9e70bbf7d514e076\"}\r\n\r\n"
version: 1
