# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/finish-reason-unspecified
  protocol: gemini
  provider: google
  level: hypothetical
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The enum's placeholder. It does not say that the model finished.
  expected: [incomplete]
  provider_reasons: [FINISH_REASON_UNSPECIFIED]
  universal: true
  model: gemini-2.5-flash-0a52
  max_tokens: 959
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0a52:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":959}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":83,\"candidatesTokenCount\":15,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0a52-001\"\
        ,\"responseId\":\"53008f11ad1da8f07467e83f\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\"\
        :98,\"candidatesTokenCount\":30,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0a52-001\",\"responseId\":\"53008f11ad1da8f07467e83f\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"FINISH_REASON_UNSPECIFIED\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":114,\"\
        candidatesTokenCount\":46,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"\
        },\"modelVersion\":\"gemini-2.5-flash-0a52-001\",\"responseId\":\"53008f11ad1da8f07467e83f\"}\r\n\r\n"
    chunks: [360, 360, 402]
version: 1
