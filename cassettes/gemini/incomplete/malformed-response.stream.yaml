# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/malformed-response
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model's output could not be used.
  expected: [incomplete]
  provider_reasons: [MALFORMED_RESPONSE]
  universal: true
  model: gemini-2.5-flash-c96a
  max_tokens: 687
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c96a:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":687}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"MALFORMED_RESPONSE\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":83,\"totalTokenCount\":83,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":83}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c96a-001\",\"responseId\":\"4e1aea78a8768ece53dc7f1d\"\
        }\r\n\r\n"
version: 1
