# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/early-stop
  protocol: gemini
  provider: google
  level: disputed
  provenance: constructed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/stream_terminal_matrix/two_terminal_stream_through_raw_stream.yaml
    (the first `STOP`); built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: '`STOP` follows code that the server runs, and the stream then closes in mid-answer. It was not the end.'
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  only_if_asked: server_tools
  universal: true
  model: gemini-2.5-flash-a370
  max_tokens: 177
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-a370:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":177}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"executableCode\":{\"language\":\"PYTHON\",\"code\":\"print(6\
        \ + 6)\"}}],\"role\":\"model\"},\"index\":0,\"finishReason\":\"STOP\"}],\"usageMetadata\":{\"promptTokenCount\":65,\"\
        totalTokenCount\":78,\"candidatesTokenCount\":13,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":65}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a370-001\",\"responseId\":\"ecff4edde32c38f2418d6b45\"\
        }\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"codeExecutionResult\":{\"outcome\":\"OUTCOME_OK\",\"output\"\
        :\"12\\n\"}}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":65,\"totalTokenCount\":78,\"\
        candidatesTokenCount\":13,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":65}],\"serviceTier\":\"standard\"\
        },\"modelVersion\":\"gemini-2.5-flash-a370-001\",\"responseId\":\"ecff4edde32c38f2418d6b45\"}\r\n\r\ndata: {\"candidates\"\
        :[{\"content\":{\"parts\":[{\"text\":\"The harbour lies b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":65,\"totalTokenCount\":78,\"candidatesTokenCount\":13,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":65}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a370-001\",\"responseId\"\
        :\"ecff4edde32c38f2418d6b45\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"elow the old town,\"\
        }],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":65,\"totalTokenCount\":92,\"candidatesTokenCount\"\
        :27,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":65}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-a370-001\",\"responseId\":\"ecff4edde32c38f2418d6b45\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\" where the first\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\"\
        :65,\"totalTokenCount\":106,\"candidatesTokenCount\":41,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\"\
        :65}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-a370-001\",\"responseId\":\"ecff4edde32c38f2418d6b45\"\
        }\r\n\r\n"
    chunks: [415, 395, 360, 360, 359]
version: 1
