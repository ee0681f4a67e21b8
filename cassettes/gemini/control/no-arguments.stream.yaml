# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/no-arguments
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/google/cassettes/test_structured_output/test_native_output_with_function_tools_stream.yaml
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [STOP]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-2729
  max_tokens: 681
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-2729:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":681}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{},\"\
        id\":\"call_db50a5c4a98499396d627beb\"},\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"\
        model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":77,\"totalTokenCount\":104,\"candidatesTokenCount\"\
        :14,\"thoughtsTokenCount\":13,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":77}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-2729-001\",\"responseId\":\"293237d07dfa04bc382fa093\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":77,\"totalTokenCount\":104,\"candidatesTokenCount\":14,\"thoughtsTokenCount\"\
        :13,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":77}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-2729-001\",\"responseId\":\"293237d07dfa04bc382fa093\"}\r\n\r\n"
    chunks: [500, 389]
version: 1
