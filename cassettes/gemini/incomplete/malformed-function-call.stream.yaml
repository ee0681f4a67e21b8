# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/malformed-function-call
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model wrote a call that the server could not parse, so no call arrives.
  expected: [incomplete]
  provider_reasons: [MALFORMED_FUNCTION_CALL]
  universal: true
  model: gemini-2.5-flash-c415
  max_tokens: 731
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c415:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":731}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"MALFORMED_FUNCTION_CALL\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":86,\"totalTokenCount\":86,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":86}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c415-001\",\"responseId\":\"03a2b04899bf2ceb8cdaa04d\"\
        }\r\n\r\n"
version: 1
