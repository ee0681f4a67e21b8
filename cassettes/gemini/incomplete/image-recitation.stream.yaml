# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/image-recitation
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The output may copy a source. It is about an image that the model makes, never about the number of images in the request.
  expected: [incomplete]
  provider_reasons: [IMAGE_RECITATION]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-9696
  max_tokens: 566
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9696:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":566}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":85,\"totalTokenCount\":92,\"candidatesTokenCount\":7,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":85}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9696-001\"\
        ,\"responseId\":\"5a5ef804c1f093acf83c5eed\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":85,\"totalTokenCount\"\
        :100,\"candidatesTokenCount\":15,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":85}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-9696-001\",\"responseId\":\"5a5ef804c1f093acf83c5eed\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"IMAGE_RECITATION\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":85,\"totalTokenCount\":108,\"candidatesTokenCount\"\
        :23,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":85}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-9696-001\",\"responseId\":\"5a5ef804c1f093acf83c5eed\"}\r\n\r\n"
    chunks: [359, 361, 393]
version: 1
