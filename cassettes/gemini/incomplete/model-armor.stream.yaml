# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/model-armor
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: google/genai/types.py
  why: Model Armor blocked the output.
  expected: [incomplete]
  provider_reasons: [MODEL_ARMOR]
  model: gemini-2.5-flash-9897
  max_tokens: 547
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9897:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":547}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\"\
        :0}],\"usageMetadata\":{\"promptTokenCount\":66,\"totalTokenCount\":79,\"candidatesTokenCount\":13,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"trafficType\":\"ON_DEMAND\"},\"modelVersion\":\"gemini-2.5-flash-9897-001\"\
        ,\"responseId\":\"1a8d9895721a70dcd2d58bbe\",\"createTime\":\"2026-01-01T00:00:00Z\"}\r\n\r\ndata: {\"candidates\"\
        :[{\"content\":{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":66,\"totalTokenCount\":93,\"candidatesTokenCount\":27,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":66}],\"trafficType\":\"ON_DEMAND\"},\"modelVersion\":\"gemini-2.5-flash-9897-001\",\"responseId\"\
        :\"1a8d9895721a70dcd2d58bbe\",\"createTime\":\"2026-01-01T00:00:00Z\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\":\"MODEL_ARMOR\",\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":66,\"totalTokenCount\":107,\"candidatesTokenCount\":41,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":66}],\"trafficType\":\"ON_DEMAND\"},\"modelVersion\":\"gemini-2.5-flash-9897-001\"\
        ,\"responseId\":\"1a8d9895721a70dcd2d58bbe\",\"createTime\":\"2026-01-01T00:00:00Z\"}\r\n\r\n"
    chunks: [397, 397, 425]
version: 1
