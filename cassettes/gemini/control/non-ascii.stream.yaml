# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/non-ascii
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [STOP]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gemini-2.5-flash-5427
  max_tokens: 333
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5427:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":333}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"O porto é calm\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\":61,\"candidatesTokenCount\":4,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5427-001\"\
        ,\"responseId\":\"dd9fff1caf0a8b9fae44091d\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        o, 港は静かです, и л\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\"\
        :65,\"candidatesTokenCount\":8,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5427-001\",\"responseId\":\"dd9fff1caf0a8b9fae44091d\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"одки дома ⛵\U0001F30A.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\":69,\"candidatesTokenCount\"\
        :12,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-5427-001\",\"responseId\":\"dd9fff1caf0a8b9fae44091d\"}\r\n\r\n"
    chunks: [356, 369, 390]
version: 1
