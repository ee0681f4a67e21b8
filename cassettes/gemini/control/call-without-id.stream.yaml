# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/call-without-id
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/stream_terminal_matrix/single_terminal_tool_call_stream_is_unchanged.yaml
  why: Models before Gemini 3 give a call no id, and send it in one event with the finish reason.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-8f0b
  max_tokens: 743
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8f0b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":743}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"}},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0,\"finishMessage\":\"Model generated function call(s).\"}],\"usageMetadata\":{\"promptTokenCount\"\
        :57,\"totalTokenCount\":72,\"candidatesTokenCount\":8,\"thoughtsTokenCount\":7,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8f0b-001\",\"responseId\"\
        :\"edd74f27616ba8d8804406d9\"}\r\n\r\n"
version: 1
