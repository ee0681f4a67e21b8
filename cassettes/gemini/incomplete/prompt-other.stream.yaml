# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: 'As a `blockReason`: the prompt was blocked for a reason that the server does not give. There is no candidate, and
    no error to pass on.'
  expected: [incomplete]
  provider_reasons: [OTHER]
  universal: true
  model: gemini-2.5-flash-acc8
  max_tokens: 283
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-acc8:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":283}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":89,\"totalTokenCount\":89,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":89}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-acc8-001\",\"responseId\"\
        :\"1836ab61c66f66213ab021ed\",\"promptFeedback\":{\"blockReason\":\"OTHER\"}}\r\n\r\n"
version: 1
