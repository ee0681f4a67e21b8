# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/too-many-tool-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The server stopped its own tool loop before there was an answer.
  expected: [incomplete]
  provider_reasons: [TOO_MANY_TOOL_CALLS]
  only_if_asked: server_tools
  universal: true
  model: gemini-2.5-flash-7751
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7751:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":929}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{},\"finishReason\":\"TOO_MANY_TOOL_CALLS\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":79,\"totalTokenCount\":79,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":79}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7751-001\",\"responseId\":\"387fa1fd60bc712aca585696\"\
        }\r\n\r\n"
version: 1
