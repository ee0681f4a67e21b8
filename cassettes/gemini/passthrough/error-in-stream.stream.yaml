# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/error-in-stream
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The server failed after it had sent status 200 and some text. A retry may work, and the text is no answer.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: gemini-2.5-flash-bd77
  max_tokens: 391
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bd77:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":391}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\":85,\"candidatesTokenCount\":11,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bd77-001\"\
        ,\"responseId\":\"a2c5cf80e54568934d777a16\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\"\
        :96,\"candidatesTokenCount\":22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bd77-001\",\"responseId\":\"a2c5cf80e54568934d777a16\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\":107,\"candidatesTokenCount\":33,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bd77-001\"\
        ,\"responseId\":\"a2c5cf80e54568934d777a16\"}\r\n\r\ndata: {\"error\":{\"code\":500,\"message\":\"Internal error encountered.\"\
        ,\"status\":\"INTERNAL\"}}\r\n\r\n"
    chunks: [360, 360, 359, 92]
version: 1
