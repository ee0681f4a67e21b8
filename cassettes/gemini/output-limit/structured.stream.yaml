# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/structured
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/turn_termination_matrix/streaming_truncated_turn_reports_length_and_cap.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-6c3a
  max_tokens: 717
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6c3a:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":717}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"{\\\"title\\\": \\\"The ha\"}],\"role\":\"model\"\
        },\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":311,\"candidatesTokenCount\":239,\"\
        promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"\
        gemini-2.5-flash-6c3a-001\",\"responseId\":\"1d73ee946a13ed9973fb6627\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"rbour\\\", \\\"summary\\\"\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :72,\"totalTokenCount\":550,\"candidatesTokenCount\":478,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :72}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-6c3a-001\",\"responseId\":\"1d73ee946a13ed9973fb6627\"\
        }\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\": \\\"Calm water and\"}],\"role\":\"model\"},\"\
        finishReason\":\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":72,\"totalTokenCount\":789,\"\
        candidatesTokenCount\":717,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":72}],\"serviceTier\":\"\
        standard\"},\"modelVersion\":\"gemini-2.5-flash-6c3a-001\",\"responseId\":\"1d73ee946a13ed9973fb6627\"}\r\n\r\n"
    chunks: [364, 364, 390]
version: 1
