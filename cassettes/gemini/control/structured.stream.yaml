# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/structured
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [STOP]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gemini-2.5-flash-806b
  max_tokens: 338
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-806b:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":338}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"{\\\"title\\\": \\\"The harbour\\\",\"}],\"role\"\
        :\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":62,\"totalTokenCount\":67,\"candidatesTokenCount\"\
        :5,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":62}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-806b-001\",\"responseId\":\"821a3add2f371e411eba50e1\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" \\\"summary\\\": \\\"Calm water \"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":62,\"totalTokenCount\":73,\"candidatesTokenCount\":11,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":62}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-806b-001\",\"responseId\"\
        :\"821a3add2f371e411eba50e1\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"and boats coming\
        \ in.\\\"}\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :62,\"totalTokenCount\":79,\"candidatesTokenCount\":17,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :62}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-806b-001\",\"responseId\":\"821a3add2f371e411eba50e1\"\
        }\r\n\r\n"
    chunks: [369, 369, 387]
version: 1
