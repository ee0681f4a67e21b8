# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/no-final-event
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The stream closes cleanly in the middle of the text. No stop reason came and the SDK raises nothing, so the adapter
    must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: gemini-2.5-flash-fddf
  max_tokens: 449
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-fddf:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":449}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":91,\"totalTokenCount\":96,\"candidatesTokenCount\":5,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":91}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-fddf-001\"\
        ,\"responseId\":\"55642c91d6a0183799768879\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":91,\"totalTokenCount\"\
        :102,\"candidatesTokenCount\":11,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":91}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-fddf-001\",\"responseId\":\"55642c91d6a0183799768879\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":91,\"totalTokenCount\":108,\"candidatesTokenCount\":17,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":91}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-fddf-001\"\
        ,\"responseId\":\"55642c91d6a0183799768879\"}\r\n\r\n"
    chunks: [359, 361, 359]
version: 1
