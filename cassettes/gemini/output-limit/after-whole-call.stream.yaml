# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-whole-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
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
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}],"generationConfig":{"maxOutputTokens":653}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\"\
        :\"Porto\"},\"id\":\"call_b29f8e0b76fbb91d297ea0c7\"}}],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":653,\"totalTokenCount\":674},\"modelVersion\"\
        :\"gemini-2.5-flash-7a93-001\",\"responseId\":\"4146023feced73fbe86e37f6\"}\r\n\r\n"
version: 1
