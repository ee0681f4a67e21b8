# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/text
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-ac9a
  max_tokens: 599
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-ac9a:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":599}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":77,\"totalTokenCount\":83,\"candidatesTokenCount\":6,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":77}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-ac9a-001\"\
        ,\"responseId\":\"7eba9e91b0be7ad2f3da64c1\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":77,\"totalTokenCount\"\
        :89,\"candidatesTokenCount\":12,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":77}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-ac9a-001\",\"responseId\":\"7eba9e91b0be7ad2f3da64c1\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":77,\"totalTokenCount\":96,\"candidatesTokenCount\"\
        :19,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":77}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-ac9a-001\",\"responseId\":\"7eba9e91b0be7ad2f3da64c1\"}\r\n\r\n"
    chunks: [360, 361, 383]
version: 1
