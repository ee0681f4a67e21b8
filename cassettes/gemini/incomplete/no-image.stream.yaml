# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/no-image
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: An image was expected and none came. It is about an image that the model makes, never about the number of images in
    the request.
  expected: [incomplete]
  provider_reasons: [NO_IMAGE]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-8728
  max_tokens: 801
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8728:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":801}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\":86,\"candidatesTokenCount\":12,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8728-001\"\
        ,\"responseId\":\"d1749d0364b7250513e4e404\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\"\
        :98,\"candidatesTokenCount\":24,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8728-001\",\"responseId\":\"d1749d0364b7250513e4e404\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"NO_IMAGE\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":74,\"totalTokenCount\":110,\"candidatesTokenCount\"\
        :36,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":74}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-8728-001\",\"responseId\":\"d1749d0364b7250513e4e404\"}\r\n\r\n"
    chunks: [360, 360, 385]
version: 1
