# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/blocklist
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output held a term from a blocklist.
  expected: [incomplete]
  provider_reasons: [BLOCKLIST]
  universal: true
  model: gemini-2.5-flash-56a2
  max_tokens: 102
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-56a2:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":102}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":85,\"candidatesTokenCount\":13,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-56a2-001\"\
        ,\"responseId\":\"ed7447861e47c3e4ca09a164\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\"\
        :98,\"candidatesTokenCount\":26,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-56a2-001\",\"responseId\":\"ed7447861e47c3e4ca09a164\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"BLOCKLIST\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":112,\"candidatesTokenCount\"\
        :40,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-56a2-001\",\"responseId\":\"ed7447861e47c3e4ca09a164\"}\r\n\r\n"
    chunks: [360, 360, 386]
version: 1
