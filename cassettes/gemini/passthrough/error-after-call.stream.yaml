# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/error-after-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The server failed after a whole call. The reply never ended, so the call must not run.
  expected: [passthrough]
  kinds: [server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-d771
  max_tokens: 359
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-d771:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":359}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"harbour.txt\",\"content\":\"The harbour is calm.\"},\"id\":\"call_0eaab312780531bed31f93b6\"},\"thoughtSignature\"\
        :\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :83,\"totalTokenCount\":121,\"candidatesTokenCount\":19,\"thoughtsTokenCount\":19,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":83}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-d771-001\",\"responseId\"\
        :\"1ef19cfd991bd49b76c53617\"}\r\n\r\ndata: {\"error\":{\"code\":500,\"message\":\"Internal error encountered.\",\"\
        status\":\"INTERNAL\"}}\r\n\r\n"
    chunks: [552, 92]
version: 1
