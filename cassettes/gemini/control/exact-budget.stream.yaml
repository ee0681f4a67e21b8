# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/exact-budget
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-3fe2
  max_tokens: 269
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3fe2:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":269}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\":164,\"candidatesTokenCount\":89,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-3fe2-001\"\
        ,\"responseId\":\"35879183b4232eedce07c70e\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\"\
        :254,\"candidatesTokenCount\":179,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-3fe2-001\",\"responseId\":\"35879183b4232eedce07c70e\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\":344,\"candidatesTokenCount\"\
        :269,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-3fe2-001\",\"responseId\":\"35879183b4232eedce07c70e\"}\r\n\r\n"
    chunks: [362, 363, 385]
version: 1
