# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/byte-order-mark
  protocol: gemini
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/openai/openai-python/pull/3819 (the SDK loses the event; no server is named); built on the envelope
    of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Server-sent events may start with a byte-order mark. It must not cost the first event.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gemini-2.5-flash-44b7
  max_tokens: 269
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-44b7:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":269}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "\uFEFFdata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"\
        },\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\":82,\"candidatesTokenCount\":7,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-44b7-001\"\
        ,\"responseId\":\"66fbc866a563351b42405754\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\"\
        :89,\"candidatesTokenCount\":14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-44b7-001\",\"responseId\":\"66fbc866a563351b42405754\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\":97,\"candidatesTokenCount\"\
        :22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-44b7-001\",\"responseId\":\"66fbc866a563351b42405754\"}\r\n\r\n"
    chunks: [363, 361, 383]
version: 1
