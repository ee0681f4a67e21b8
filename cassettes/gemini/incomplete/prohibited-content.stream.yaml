# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prohibited-content
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A filter stopped output that may be prohibited.
  expected: [incomplete]
  provider_reasons: [PROHIBITED_CONTENT]
  universal: true
  model: gemini-2.5-flash-4915
  max_tokens: 694
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-4915:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":694}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\":103,\"candidatesTokenCount\":13,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-4915-001\"\
        ,\"responseId\":\"72258d19b9328c2804f18192\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\"\
        :116,\"candidatesTokenCount\":26,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-4915-001\",\"responseId\":\"72258d19b9328c2804f18192\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"PROHIBITED_CONTENT\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":90,\"totalTokenCount\":130,\"candidatesTokenCount\"\
        :40,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":90}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-4915-001\",\"responseId\":\"72258d19b9328c2804f18192\"}\r\n\r\n"
    chunks: [361, 361, 395]
version: 1
