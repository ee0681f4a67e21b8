# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/language
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output was in a language that is not supported.
  expected: [incomplete]
  provider_reasons: [LANGUAGE]
  universal: true
  model: gemini-2.5-flash-7f84
  max_tokens: 126
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7f84:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":126}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":64,\"candidatesTokenCount\":9,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7f84-001\"\
        ,\"responseId\":\"5406261bda6539970c3a1cb4\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :73,\"candidatesTokenCount\":18,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7f84-001\",\"responseId\":\"5406261bda6539970c3a1cb4\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"LANGUAGE\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":82,\"candidatesTokenCount\"\
        :27,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-7f84-001\",\"responseId\":\"5406261bda6539970c3a1cb4\"}\r\n\r\n"
    chunks: [359, 360, 384]
version: 1
