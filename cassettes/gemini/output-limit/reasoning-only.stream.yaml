# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/reasoning-only
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-04c9
  max_tokens: 489
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-04c9:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":489}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The question is about\",\"thought\":true}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\":579,\"thoughtsTokenCount\"\
        :489,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-04c9-001\",\"responseId\":\"8c40ed69371b40b26cfed594\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" a harbour, so I shou\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":90,\"totalTokenCount\":579,\"thoughtsTokenCount\":489,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-04c9-001\",\"responseId\"\
        :\"8c40ed69371b40b26cfed594\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ld first decide\
        \ which\",\"thought\":true}],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"\
        promptTokenCount\":90,\"totalTokenCount\":579,\"thoughtsTokenCount\":489,\"promptTokensDetails\":[{\"modality\":\"\
        TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-04c9-001\",\"responseId\"\
        :\"8c40ed69371b40b26cfed594\"}\r\n\r\n"
    chunks: [378, 378, 406]
version: 1
