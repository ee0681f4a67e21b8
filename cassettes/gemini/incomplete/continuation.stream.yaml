# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/continuation
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The server's own limit for one request was reached. Follow the token to the end, as the SDK does, or raise.
  expected: [incomplete, ok, output_limit]
  provider_reasons: [CONTINUATION]
  text: The harbour lies below the old town, where the first
  resumable: true
  universal: true
  model: gemini-2.5-flash-f1ee
  max_tokens: 946
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-f1ee:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":946}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":66,\"candidatesTokenCount\":11,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-f1ee-001\"\
        ,\"responseId\":\"d9b16ffdd9c990fa545953c8\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :77,\"candidatesTokenCount\":22,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-f1ee-001\",\"responseId\":\"d9b16ffdd9c990fa545953c8\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"CONTINUATION\",\"index\":0,\"continuationToken\":\"aGFyYm91cg==\"}],\"usageMetadata\":{\"promptTokenCount\":55,\"\
        totalTokenCount\":88,\"candidatesTokenCount\":33,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-f1ee-001\",\"responseId\":\"d9b16ffdd9c990fa545953c8\"\
        }\r\n\r\n"
    chunks: [360, 360, 423]
version: 1
