# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/missing-thought-signature
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The history lacks a thought signature. It is a bad request, with status 200.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  provider_reasons: [MISSING_THOUGHT_SIGNATURE]
  universal: true
  model: gemini-2.5-flash-fd10
  max_tokens: 548
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-fd10:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":548}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"MISSING_THOUGHT_SIGNATURE\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":67,\"totalTokenCount\":67,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":67}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-fd10-001\",\"responseId\":\"203142e8dbb8eb260c4687bb\"\
        }\r\n\r\n"
version: 1
