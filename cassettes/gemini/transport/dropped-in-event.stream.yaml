# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/dropped-in-event
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The connection breaks inside an event. Half of an event is no part of any reply, now or in the next call.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gemini-2.5-flash-e848
  max_tokens: 509
  deviation: Half of an event cannot be read.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-e848:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":509}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":69,\"totalTokenCount\":82,\"candidatesTokenCount\":13,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":69}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-e848-001\"\
        ,\"responseId\":\"aeab36f2e52e92507431f804\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":69,\"totalTokenCount\"\
        :95,\"candidatesTokenCount\":26,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":69}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-e848-001\",\"responseId\":\"aeab36f2e52e92507431f804\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":69,\"totalTokenCount\":109,\"candidatesTokenCou"
    chunks: [360, 360, 179]
    ending: dropped
version: 1
