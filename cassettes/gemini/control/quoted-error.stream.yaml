# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/quoted-error
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [STOP]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gemini-2.5-flash-bf4d
  max_tokens: 364
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-bf4d:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":364}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour log says: context_length_exceeded\"\
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\"\
        :35},\"modelVersion\":\"gemini-2.5-flash-bf4d-001\",\"responseId\":\"866fcd130dd604c7d86db4dc\"}\r\n\r\ndata: {\"\
        candidates\":[{\"content\":{\"parts\":[{\"text\":\", prompt is too long, this model's maximum co\"}],\"role\":\"model\"\
        },\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\":35},\"\
        modelVersion\":\"gemini-2.5-flash-bf4d-001\",\"responseId\":\"866fcd130dd604c7d86db4dc\"}\r\n\r\ndata: {\"candidates\"\
        :[{\"content\":{\"parts\":[{\"text\":\"ntext length is 8192 tokens, too many images.\"}],\"role\":\"model\"},\"finishReason\"\
        :\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":21,\"candidatesTokenCount\":14,\"totalTokenCount\"\
        :35},\"modelVersion\":\"gemini-2.5-flash-bf4d-001\",\"responseId\":\"866fcd130dd604c7d86db4dc\"}\r\n\r\n"
    chunks: [302, 302, 324]
version: 1
