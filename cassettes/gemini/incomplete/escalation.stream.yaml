# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/escalation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: An escalation rule filtered the request.
  expected: [incomplete]
  provider_reasons: [ESCALATION]
  universal: true
  model: gemini-2.5-flash-bb7e
  max_tokens: 141
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bb7e:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":141}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":70,\"totalTokenCount\":84,\"candidatesTokenCount\":14,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":70}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bb7e-001\"\
        ,\"responseId\":\"d499c586ef2f03f04e94e4d0\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":70,\"totalTokenCount\"\
        :98,\"candidatesTokenCount\":28,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":70}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bb7e-001\",\"responseId\":\"d499c586ef2f03f04e94e4d0\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"ESCALATION\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":70,\"totalTokenCount\":112,\"candidatesTokenCount\"\
        :42,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":70}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-bb7e-001\",\"responseId\":\"d499c586ef2f03f04e94e4d0\"}\r\n\r\n"
    chunks: [360, 360, 387]
version: 1
