# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: 'As a `blockReason`: the prompt was blocked by a safety filter. There is no candidate, and no error to pass on.'
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  model: gemini-2.5-flash-5e39
  max_tokens: 262
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5e39:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":262}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":68,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5e39-001\",\"responseId\"\
        :\"734ed9ceb672eb51ab05e782\",\"promptFeedback\":{\"blockReason\":\"SAFETY\"}}\r\n\r\n"
version: 1
