# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/hidden-thinking
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Thinking that is not shown took the whole budget. The content has no parts, and usage counts no output.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-9e50
  max_tokens: 649
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9e50:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":649}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":86,\"totalTokenCount\":732,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":86}],\"\
        serviceTier\":\"standard\",\"thoughtsTokenCount\":646},\"modelVersion\":\"gemini-2.5-flash-9e50-001\",\"responseId\"\
        :\"360e6c11d87ffe41d6147a46\"}\r\n\r\n"
version: 1
