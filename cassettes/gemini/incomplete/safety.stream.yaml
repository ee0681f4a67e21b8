# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A safety filter stopped the output and left the candidate's content empty.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  model: gemini-2.5-flash-acd0
  max_tokens: 301
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-acd0:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":301}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"SAFETY\",\"index\":0,\"safetyRatings\":[{\"category\"\
        :\"HARM_CATEGORY_HATE_SPEECH\",\"probability\":\"LOW\",\"blocked\":true}]}],\"usageMetadata\":{\"promptTokenCount\"\
        :66,\"totalTokenCount\":66,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"serviceTier\":\"\
        standard\"},\"modelVersion\":\"gemini-2.5-flash-acd0-001\",\"responseId\":\"93763ad0e27b1f89fe061759\"}\r\n\r\n"
version: 1
