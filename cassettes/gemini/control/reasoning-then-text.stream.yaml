# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/reasoning-then-text
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/streaming_twin_keeps_reasoning_out_of_the_text.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gemini-2.5-flash-faf0
  max_tokens: 823
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-faf0:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":823}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The question is about\",\"thought\":true}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":65,\"thoughtsTokenCount\"\
        :10,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-faf0-001\",\"responseId\":\"cef448cd85e15d3c4df08161\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" a harbour, so one pl\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":55,\"totalTokenCount\":65,\"thoughtsTokenCount\":10,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-faf0-001\",\"responseId\"\
        :\"cef448cd85e15d3c4df08161\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ain sentence will\
        \ do.\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :65,\"thoughtsTokenCount\":10,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-faf0-001\",\"responseId\":\"cef448cd85e15d3c4df08161\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":68,\"candidatesTokenCount\":3,\"thoughtsTokenCount\"\
        :10,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-faf0-001\",\"responseId\":\"cef448cd85e15d3c4df08161\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\", and the fishing b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :55,\"totalTokenCount\":72,\"candidatesTokenCount\":7,\"thoughtsTokenCount\":10,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-faf0-001\",\"responseId\"\
        :\"cef448cd85e15d3c4df08161\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"oats are coming\
        \ in.\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":76,\"candidatesTokenCount\"\
        :11,\"thoughtsTokenCount\":10,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-faf0-001\",\"responseId\":\"cef448cd85e15d3c4df08161\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":55,\"totalTokenCount\":76,\"candidatesTokenCount\":11,\"thoughtsTokenCount\":10,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-faf0-001\"\
        ,\"responseId\":\"cef448cd85e15d3c4df08161\"}\r\n\r\n"
    chunks: [376, 376, 376, 384, 384, 385, 366]
version: 1
