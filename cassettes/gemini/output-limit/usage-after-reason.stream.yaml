# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/usage-after-reason
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A last event holds the usage and no candidate. It must not erase the reason that came before it.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-8e43
  max_tokens: 307
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8e43:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":307}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":174,\"candidatesTokenCount\":102,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8e43-001\"\
        ,\"responseId\":\"4f2aecc2ada54ce4fe80e434\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\"\
        :276,\"candidatesTokenCount\":204,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8e43-001\",\"responseId\":\"4f2aecc2ada54ce4fe80e434\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":379,\"candidatesTokenCount\"\
        :307,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-8e43-001\",\"responseId\":\"4f2aecc2ada54ce4fe80e434\"}\r\n\r\ndata: {\"usageMetadata\":{\"promptTokenCount\"\
        :72,\"totalTokenCount\":379,\"candidatesTokenCount\":307,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8e43-001\",\"responseId\":\"4f2aecc2ada54ce4fe80e434\"\
        }\r\n\r\n"
    chunks: [362, 362, 388, 268]
version: 1
