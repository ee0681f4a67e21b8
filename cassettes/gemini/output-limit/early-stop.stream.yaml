# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/output-limit/early-stop
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/stream_terminal_matrix/two_terminal_stream_through_raw_stream.yaml
    (the first `STOP`); built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: '`STOP` follows code that the server runs, and the budget then runs out in the answer. The last reason counts.'
  expected: [output_limit]
  provider_reasons: [MAX_TOKENS]
  only_if_asked: server_tools
  universal: true
  model: gemini-2.5-flash-7f63
  max_tokens: 618
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7f63:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":618}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"executableCode\":{\"language\":\"PYTHON\",\"code\":\"print(6\
        \ + 6)\"}}],\"role\":\"model\"},\"index\":0,\"finishReason\":\"STOP\"}],\"usageMetadata\":{\"promptTokenCount\":55,\"\
        totalTokenCount\":261,\"candidatesTokenCount\":206,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7f63-001\",\"responseId\":\"167b1c9d5bcfd36132e2bd36\"\
        }\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"codeExecutionResult\":{\"outcome\":\"OUTCOME_OK\",\"output\"\
        :\"12\\n\"}}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":261,\"\
        candidatesTokenCount\":206,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"\
        standard\"},\"modelVersion\":\"gemini-2.5-flash-7f63-001\",\"responseId\":\"167b1c9d5bcfd36132e2bd36\"}\r\n\r\ndata:\
        \ {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\":0}],\"\
        usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":261,\"candidatesTokenCount\":206,\"promptTokensDetails\"\
        :[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7f63-001\"\
        ,\"responseId\":\"167b1c9d5bcfd36132e2bd36\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"\
        elow the old town,\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\"\
        :467,\"candidatesTokenCount\":412,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\"\
        :\"standard\"},\"modelVersion\":\"gemini-2.5-flash-7f63-001\",\"responseId\":\"167b1c9d5bcfd36132e2bd36\"}\r\n\r\n\
        data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"finishReason\"\
        :\"MAX_TOKENS\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":55,\"totalTokenCount\":673,\"candidatesTokenCount\"\
        :618,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":55}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-7f63-001\",\"responseId\":\"167b1c9d5bcfd36132e2bd36\"}\r\n\r\n"
    chunks: [417, 397, 362, 362, 388]
version: 1
