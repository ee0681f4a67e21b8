# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/unexpected-tool-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_multimodal_tool_returns/test_multimodal_tool_return_matrix%5Bdirect-uploaded_file-video-google_vertex%5D.yaml
    (on Vertex); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The server found the model's call invalid, and sends it all the same. It must not run.
  expected: [incomplete]
  provider_reasons: [UNEXPECTED_TOOL_CALL]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-514d
  max_tokens: 911
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-514d:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}},{"name":"write_file","description":"Write text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}]}],"generationConfig":{"maxOutputTokens":911}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"get_weather","args":{"city":"Porto"}},"thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"role":"model"},"finishReason":"UNEXPECTED_TOOL_CALL","index":0,"finishMessage":"Unexpected
        tool call"}],"usageMetadata":{"promptTokenCount":61,"totalTokenCount":96,"candidatesTokenCount":18,"thoughtsTokenCount":17,"promptTokensDetails":[{"modality":"TEXT","tokenCount":61}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-514d-001","responseId":"5363bb6b70cb106e374df141"}'
version: 1
