# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/unknown-reason
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [CAPACITY_RECLAIMED]
  universal: true
  model: gemini-2.5-flash-5215
  max_tokens: 372
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5215:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":372}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":59,\"candidatesTokenCount\":4,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5215-001\"\
        ,\"responseId\":\"527d11f8b5c4cb84f4d9d577\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :64,\"candidatesTokenCount\":9,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-5215-001\",\"responseId\":\"527d11f8b5c4cb84f4d9d577\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"CAPACITY_RECLAIMED\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":69,\"candidatesTokenCount\"\
        :14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-5215-001\",\"responseId\":\"527d11f8b5c4cb84f4d9d577\"}\r\n\r\n"
    chunks: [359, 359, 394]
version: 1
