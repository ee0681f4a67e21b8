# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/split-character
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [STOP]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: gemini-2.5-flash-1aa9
  max_tokens: 366
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1aa9:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Save a note about the harbour, and look up its weather."}]}],"tools":[{"functionDeclarations":[{"name":"write_file","description":"Write
      text to a file.","parametersJsonSchema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}],"generationConfig":{"maxOutputTokens":366}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"O porto é calm\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\"\
        :\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"a7a1af5c170c0e565db6185e\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"o, 港は静かです, и л\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\"\
        :\"a7a1af5c170c0e565db6185e\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"одки дома ⛵\U0001F30A\
        .\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"\
        totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"a7a1af5c170c0e565db6185e\"}\r\
        \n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"write_file\",\"args\":{\"path\"\
        :\"porto.txt\",\"content\":\"O porto é calmo, 港は静かです, и лодки дома ⛵\U0001F30A.\"},\"id\":\"call_927fd500e508cc2a6c8c8b8e\"\
        }}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\"\
        :14,\"totalTokenCount\":35},\"modelVersion\":\"gemini-2.5-flash-1aa9-001\",\"responseId\":\"a7a1af5c170c0e565db6185e\"\
        }\r\n\r\n"
    chunks: [272, 55, 3, 3, 3, 3, 3, 215, 70, 3, 210, 136, 3, 3, 3, 3, 3, 28, 3, 271]
version: 1
