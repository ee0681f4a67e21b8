# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/blank-delta
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: One delta is only white space, and it belongs to the text like any other.
  expected: [ok]
  provider_reasons: [STOP]
  text: |-
    NE

    SW
  universal: true
  model: gemini-2.5-flash-883c
  max_tokens: 758
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-883c:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":758}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"NE\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":72,\"totalTokenCount\":82,\"candidatesTokenCount\":10,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-883c-001\",\"responseId\"\
        :\"60189e5f0ee38516d2f71721\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\\n\\n\"}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":92,\"candidatesTokenCount\"\
        :20,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-883c-001\",\"responseId\":\"60189e5f0ee38516d2f71721\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"SW\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"\
        promptTokenCount\":72,\"totalTokenCount\":102,\"candidatesTokenCount\":30,\"promptTokensDetails\":[{\"modality\":\"\
        TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-883c-001\",\"responseId\"\
        :\"60189e5f0ee38516d2f71721\"}\r\n\r\n"
    chunks: [344, 346, 367]
version: 1
