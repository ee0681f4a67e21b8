# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/filter-with-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: A filter stopped a reply that holds a whole call. Running the call would undo the filter's work.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-52af
  max_tokens: 874
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-52af:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":874}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"harbour.txt\",\"content\":\"The harbour is calm.\"},\"id\":\"call_ecefe50499d8555009868aa8\"}}],\"role\":\"model\"\
        },\"finishReason\":\"SAFETY\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"\
        totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-52af-001\",\"responseId\":\"400fa84b81fa1b58af3515c1\"}\r\
        \n\r\n"
version: 1
