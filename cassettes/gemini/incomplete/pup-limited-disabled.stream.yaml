# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/pup-limited-disabled
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The account is restricted for breaking policy. It is like an auth error, with status 200.
  expected: [incomplete, passthrough]
  kinds: [auth, quota]
  provider_reasons: [PUP_LIMITED_DISABLED]
  universal: true
  model: gemini-2.5-flash-a1ef
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-a1ef:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":889}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"PUP_LIMITED_DISABLED\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":80,\"totalTokenCount\":80,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":80}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a1ef-001\",\"responseId\":\"526437ff33746a4833492c70\"\
        }\r\n\r\n"
version: 1
