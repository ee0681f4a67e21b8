# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/structured
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [SAFETY]
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-eca2
  max_tokens: 117
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-eca2:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":117}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"{\\\"title\\\": \\\"The ha\"}],\"role\":\"model\"\
        },\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":87,\"totalTokenCount\":93,\"candidatesTokenCount\":6,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":87}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-eca2-001\"\
        ,\"responseId\":\"086df108a5bd1444500a9d9a\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        rbour\\\", \\\"summary\\\"\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":87,\"totalTokenCount\"\
        :99,\"candidatesTokenCount\":12,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":87}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-eca2-001\",\"responseId\":\"086df108a5bd1444500a9d9a\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\": \\\"Calm water and\"}],\"role\":\"model\"},\"finishReason\"\
        :\"SAFETY\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":87,\"totalTokenCount\":105,\"candidatesTokenCount\"\
        :18,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":87}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-eca2-001\",\"responseId\":\"086df108a5bd1444500a9d9a\"}\r\n\r\n"
    chunks: [361, 362, 385]
version: 1
