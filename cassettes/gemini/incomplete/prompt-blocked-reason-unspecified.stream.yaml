# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-blocked-reason-unspecified
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: 'As a `blockReason`: the prompt was blocked with the enum''s placeholder as the reason. There is no candidate, and
    no error to pass on.'
  expected: [incomplete]
  provider_reasons: [BLOCKED_REASON_UNSPECIFIED]
  universal: true
  model: gemini-2.5-flash-8427
  max_tokens: 964
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8427:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":964}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":73,\"totalTokenCount\":73,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":73}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8427-001\",\"responseId\"\
        :\"4de50a6b1f9c1cc4b4fd6bfe\",\"promptFeedback\":{\"blockReason\":\"BLOCKED_REASON_UNSPECIFIED\"}}\r\n\r\n"
version: 1
