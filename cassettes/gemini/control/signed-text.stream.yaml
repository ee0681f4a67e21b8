# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/signed-text
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: https://github.com/aaif-goose/goose/issues/7204; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The last piece of the answer carries a `thoughtSignature`. Only `thought` marks a part as reasoning.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-c270
  max_tokens: 482
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c270:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":482}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":83,\"totalTokenCount\":87,\"candidatesTokenCount\":4,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":83}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c270-001\"\
        ,\"responseId\":\"bfe1c8d4a7909d0264e6d240\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":83,\"totalTokenCount\"\
        :91,\"candidatesTokenCount\":8,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":83}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c270-001\",\"responseId\":\"bfe1c8d4a7909d0264e6d240\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\",\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"\
        }],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":83,\"totalTokenCount\"\
        :96,\"candidatesTokenCount\":13,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":83}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c270-001\",\"responseId\":\"bfe1c8d4a7909d0264e6d240\"}\r\n\r\n"
    chunks: [360, 360, 441]
version: 1
