# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/dropped
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The connection breaks in the middle of the text. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gemini-2.5-flash-1c00
  max_tokens: 754
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1c00:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":754}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":76,\"candidatesTokenCount\":8,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1c00-001\"\
        ,\"responseId\":\"588c3f89c5a89fd1b94c20d8\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\"\
        :85,\"candidatesTokenCount\":17,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1c00-001\",\"responseId\":\"588c3f89c5a89fd1b94c20d8\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":94,\"candidatesTokenCount\":26,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1c00-001\"\
        ,\"responseId\":\"588c3f89c5a89fd1b94c20d8\"}\r\n\r\n"
    chunks: [359, 360, 358]
    ending: dropped
version: 1
