# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/whole-sentence
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/turn_termination_matrix/streaming_truncated_turn_reports_length_and_cap.yaml
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-8480
  max_tokens: 946
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8480:streamGenerateContent?alt=sse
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
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":370,\"candidatesTokenCount\":315,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8480-001\"\
        ,\"responseId\":\"38dad780d86fce2a1df43977\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        , and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :685,\"candidatesTokenCount\":630,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-8480-001\",\"responseId\":\"38dad780d86fce2a1df43977\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":1001,\"candidatesTokenCount\"\
        :946,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-8480-001\",\"responseId\":\"38dad780d86fce2a1df43977\"}\r\n\r\n"
    chunks: [363, 363, 392]
version: 1
