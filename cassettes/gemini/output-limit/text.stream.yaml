# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/text
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/turn_termination_matrix/streaming_truncated_turn_reports_length_and_cap.yaml
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-0ffa
  max_tokens: 877
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0ffa:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":877}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":360,\"candidatesTokenCount\":292,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0ffa-001\"\
        ,\"responseId\":\"6a0f3b97379f4848580aa5df\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\"\
        :652,\"candidatesTokenCount\":584,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0ffa-001\",\"responseId\":\"6a0f3b97379f4848580aa5df\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":68,\"totalTokenCount\":945,\"candidatesTokenCount\"\
        :877,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":68}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-0ffa-001\",\"responseId\":\"6a0f3b97379f4848580aa5df\"}\r\n\r\n"
    chunks: [362, 362, 388]
version: 1
