# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/recitation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output may repeat a source word for word, so it was stopped.
  expected: [incomplete]
  provider_reasons: [RECITATION]
  universal: true
  model: gemini-2.5-flash-89a3
  max_tokens: 501
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-89a3:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":501}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":61,\"totalTokenCount\":71,\"candidatesTokenCount\":10,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":61}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-89a3-001\"\
        ,\"responseId\":\"419184a8a8851ef683b1a2f7\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":61,\"totalTokenCount\"\
        :82,\"candidatesTokenCount\":21,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":61}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-89a3-001\",\"responseId\":\"419184a8a8851ef683b1a2f7\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"RECITATION\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":61,\"totalTokenCount\":93,\"candidatesTokenCount\"\
        :32,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":61}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-89a3-001\",\"responseId\":\"419184a8a8851ef683b1a2f7\"}\r\n\r\n"
    chunks: [360, 360, 386]
version: 1
