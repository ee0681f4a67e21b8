# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model was stopped, and the server does not say why.
  expected: [incomplete]
  provider_reasons: [OTHER]
  universal: true
  model: gemini-2.5-flash-d385
  max_tokens: 534
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-d385:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":534}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":53,\"totalTokenCount\":62,\"candidatesTokenCount\":9,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":53}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-d385-001\"\
        ,\"responseId\":\"d3af103df636524ec7cfbeac\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":53,\"totalTokenCount\"\
        :71,\"candidatesTokenCount\":18,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":53}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-d385-001\",\"responseId\":\"d3af103df636524ec7cfbeac\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"OTHER\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":53,\"totalTokenCount\":81,\"candidatesTokenCount\"\
        :28,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":53}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-d385-001\",\"responseId\":\"d3af103df636524ec7cfbeac\"}\r\n\r\n"
    chunks: [359, 360, 381]
version: 1
