# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/quoted-error
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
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
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":88,\"totalTokenCount\":102,\"candidatesTokenCount\"\
        :14,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":88}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-bf4d-001\",\"responseId\":\"e40c2cb95fddb12c60532ac8\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\", prompt is too long, this model's maximum co\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":88,\"totalTokenCount\":116,\"candidatesTokenCount\":28,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":88}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bf4d-001\",\"responseId\"\
        :\"e40c2cb95fddb12c60532ac8\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ntext length is\
        \ 8192 tokens, too many images.\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":88,\"totalTokenCount\":131,\"candidatesTokenCount\":43,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":88}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-bf4d-001\",\"responseId\"\
        :\"e40c2cb95fddb12c60532ac8\"}\r\n\r\n"
    chunks: [388, 388, 410]
version: 1
