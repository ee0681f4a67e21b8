# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/repeated-delta
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [STOP]
  text: Row! Row! Row!
  universal: true
  model: gemini-2.5-flash-9ad0
  max_tokens: 931
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9ad0:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":931}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Row! \"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":81,\"totalTokenCount\":87,\"candidatesTokenCount\":6,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":81}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9ad0-001\"\
        ,\"responseId\":\"0926a1d6c0cdaae209da8ab1\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        Row! \"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":81,\"totalTokenCount\":93,\"candidatesTokenCount\"\
        :12,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":81}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-9ad0-001\",\"responseId\":\"0926a1d6c0cdaae209da8ab1\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"Row!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"\
        promptTokenCount\":81,\"totalTokenCount\":99,\"candidatesTokenCount\":18,\"promptTokensDetails\":[{\"modality\":\"\
        TEXT\",\"tokenCount\":81}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9ad0-001\",\"responseId\"\
        :\"0926a1d6c0cdaae209da8ab1\"}\r\n\r\n"
    chunks: [346, 347, 368]
version: 1
