# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/one-chunk
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A proxy that buffers delivers all the events at once. The reason is in a later one than the first.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-5e74
  max_tokens: 901
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5e74:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":901}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":92,\"totalTokenCount\":392,\"candidatesTokenCount\":300,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":92}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5e74-001\"\
        ,\"responseId\":\"81969338c7921a392320c4eb\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":92,\"totalTokenCount\"\
        :692,\"candidatesTokenCount\":600,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":92}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5e74-001\",\"responseId\":\"81969338c7921a392320c4eb\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":92,\"totalTokenCount\":993,\"candidatesTokenCount\"\
        :901,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":92}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-5e74-001\",\"responseId\":\"81969338c7921a392320c4eb\"}\r\n\r\n"
version: 1
