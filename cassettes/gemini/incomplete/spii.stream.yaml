# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/spii
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output may hold sensitive personal data.
  expected: [incomplete]
  provider_reasons: [SPII]
  universal: true
  model: gemini-2.5-flash-92f6
  max_tokens: 547
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-92f6:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":547}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":66,\"totalTokenCount\":79,\"candidatesTokenCount\":13,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-92f6-001\"\
        ,\"responseId\":\"0b9c5078d4560b93a71c286a\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":66,\"totalTokenCount\"\
        :93,\"candidatesTokenCount\":27,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-92f6-001\",\"responseId\":\"0b9c5078d4560b93a71c286a\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"SPII\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":66,\"totalTokenCount\":107,\"candidatesTokenCount\"\
        :41,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-92f6-001\",\"responseId\":\"0b9c5078d4560b93a71c286a\"}\r\n\r\n"
    chunks: [360, 360, 381]
version: 1
