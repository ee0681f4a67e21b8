# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-reasoning
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-c40b
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c40b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":626}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The question is about\",\"thought\":true}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":63,\"totalTokenCount\":376,\"thoughtsTokenCount\"\
        :313,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-c40b-001\",\"responseId\":\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" a harbour, so one pl\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":63,\"totalTokenCount\":376,\"thoughtsTokenCount\":313,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\"\
        :\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ain sentence will\
        \ do.\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":63,\"totalTokenCount\"\
        :376,\"thoughtsTokenCount\":313,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":63}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\":\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":63,\"totalTokenCount\":480,\"candidatesTokenCount\":104,\"thoughtsTokenCount\"\
        :313,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-c40b-001\",\"responseId\":\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :63,\"totalTokenCount\":584,\"candidatesTokenCount\":208,\"thoughtsTokenCount\":313,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\"\
        :\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"\
        }],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":63,\"\
        totalTokenCount\":689,\"candidatesTokenCount\":313,\"thoughtsTokenCount\":313,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":63}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\"\
        :\"9a7bf50ea7d47c97e0d81fa1\"}\r\n\r\n"
    chunks: [378, 378, 378, 387, 387, 413]
version: 1
