# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/code
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [STOP]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: gemini-2.5-flash-0d34
  max_tokens: 679
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0d34:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":679}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"    def tide(hour):\\n        \"}],\"role\":\"\
        model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":75,\"totalTokenCount\":83,\"candidatesTokenCount\"\
        :8,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-0d34-001\",\"responseId\":\"2ef6b3c861d41868d90c1844\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"if hour < 6:\\n\\t\\treturn  \\\"low\\\"\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":75,\"totalTokenCount\":91,\"candidatesTokenCount\":16,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0d34-001\",\"responseId\"\
        :\"2ef6b3c861d41868d90c1844\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"  \\n\\n\\n    \
        \    return \\\"high\\\"\\n\\n\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"\
        promptTokenCount\":75,\"totalTokenCount\":100,\"candidatesTokenCount\":25,\"promptTokensDetails\":[{\"modality\":\"\
        TEXT\",\"tokenCount\":75}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-0d34-001\",\"responseId\"\
        :\"2ef6b3c861d41868d90c1844\"}\r\n\r\n"
    chunks: [370, 375, 400]
version: 1
