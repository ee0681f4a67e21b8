# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/parallel-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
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
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-e506:generateContent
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
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"functionCall":{"name":"write_file","args":{"path":"harbour.txt","content":"The
        harbour is calm."},"id":"call_ba820b8fd120d4b4c3d33d32"},"thoughtSignature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"functionCall":{"name":"get_weather","args":{"city":"Porto"},"id":"call_96c5cb64f4c969998c4c9c50"}}],"role":"model"},"finishReason":"STOP","index":0,"finishMessage":"Model
        generated function call(s)."}],"usageMetadata":{"promptTokenCount":81,"totalTokenCount":116,"candidatesTokenCount":18,"thoughtsTokenCount":17,"promptTokensDetails":[{"modality":"TEXT","tokenCount":81}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-e506-001","responseId":"b61be5bd57d281ce4f28663b"}'
version: 1
