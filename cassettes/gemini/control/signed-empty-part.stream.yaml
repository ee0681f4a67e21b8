# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/signed-empty-part
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/streaming/example_streaming_prompt.yaml
  why: The last event has the reason and a part that is only a signature. The text came before it.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-29c7
  max_tokens: 907
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-29c7:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":907}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\":67,\"candidatesTokenCount\":10,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-29c7-001\"\
        ,\"responseId\":\"29f37a5213ba4535453f77d5\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\"\
        :77,\"candidatesTokenCount\":20,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-29c7-001\",\"responseId\":\"29f37a5213ba4535453f77d5\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\":88,\"candidatesTokenCount\":31,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-29c7-001\"\
        ,\"responseId\":\"29f37a5213ba4535453f77d5\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\"\
        ,\"thoughtSignature\":\"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc=\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":57,\"totalTokenCount\":88,\"candidatesTokenCount\":31,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":57}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-29c7-001\"\
        ,\"responseId\":\"29f37a5213ba4535453f77d5\"}\r\n\r\n"
    chunks: [361, 361, 361, 422]
version: 1
