# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-other
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output stopped for no stated reason. It is about an image that the model makes, never about the number of images
    in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_OTHER]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-9216
  max_tokens: 261
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9216:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":261}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":67,\"totalTokenCount\":71,\"candidatesTokenCount\":4,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":67}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9216-001\"\
        ,\"responseId\":\"4a089cb6495f12fe91f2dc68\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":67,\"totalTokenCount\"\
        :76,\"candidatesTokenCount\":9,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":67}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9216-001\",\"responseId\":\"4a089cb6495f12fe91f2dc68\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"IMAGE_OTHER\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":67,\"totalTokenCount\":81,\"candidatesTokenCount\"\
        :14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":67}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-9216-001\",\"responseId\":\"4a089cb6495f12fe91f2dc68\"}\r\n\r\n"
    chunks: [359, 359, 387]
version: 1
