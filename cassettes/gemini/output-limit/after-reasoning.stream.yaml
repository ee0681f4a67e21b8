# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/after-reasoning
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  universal: true
  model: gemini-2.5-flash-c40b
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c40b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":626}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The question is about\",\"thought\":true}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":626,\"totalTokenCount\"\
        :647},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\":\"e48b16d5f5cad929f799f4d7\"}\r\n\r\ndata: {\"\
        candidates\":[{\"content\":{\"parts\":[{\"text\":\" a harbour, so one pl\",\"thought\":true}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":626,\"totalTokenCount\":647},\"modelVersion\"\
        :\"gemini-2.5-flash-c40b-001\",\"responseId\":\"e48b16d5f5cad929f799f4d7\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"ain sentence will do.\",\"thought\":true}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":21,\"candidatesTokenCount\":626,\"totalTokenCount\":647},\"modelVersion\":\"gemini-2.5-flash-c40b-001\"\
        ,\"responseId\":\"e48b16d5f5cad929f799f4d7\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        The harbour lies b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\"\
        :626,\"totalTokenCount\":647},\"modelVersion\":\"gemini-2.5-flash-c40b-001\",\"responseId\":\"e48b16d5f5cad929f799f4d7\"\
        }\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"elow the old town,\"}],\"role\":\"model\"},\"\
        index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":626,\"totalTokenCount\":647},\"modelVersion\"\
        :\"gemini-2.5-flash-c40b-001\",\"responseId\":\"e48b16d5f5cad929f799f4d7\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\":\"MAX_TOKENS\",\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":626,\"totalTokenCount\":647},\"modelVersion\":\"\
        gemini-2.5-flash-c40b-001\",\"responseId\":\"e48b16d5f5cad929f799f4d7\"}\r\n\r\n"
    chunks: [295, 295, 295, 277, 277, 303]
version: 1
