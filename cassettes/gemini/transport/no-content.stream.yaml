# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/no-content
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The stream closes cleanly before any content. With no stop reason, that is a failure and not an empty reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: gemini-2.5-flash-8851
  max_tokens: 647
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8851:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":647}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :84,\"totalTokenCount\":114,\"candidatesTokenCount\":30,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :84}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8851-001\",\"responseId\":\"53d0577152ce642e149eb3c8\"\
        }\r\n\r\n"
version: 1
