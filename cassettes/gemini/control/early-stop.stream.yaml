# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/early-stop
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/stream_terminal_matrix/two_terminal_stream_through_raw_stream.yaml
  why: '`STOP` follows code that the server is about to run. The answer comes after it, with a second `STOP`.'
  expected: [ok]
  provider_reasons: [STOP]
  text: The harbour is calm, and the fishing boats are coming in.
  only_if_asked: server_tools
  universal: true
  model: gemini-2.5-flash-c7a1
  max_tokens: 529
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c7a1:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":529}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"candidates\":[{\"content\":{\"parts\":[{\"executableCode\":{\"language\":\"PYTHON\",\"code\":\"print(6\
        \ + 6)\"}}],\"role\":\"model\"},\"index\":0,\"finishReason\":\"STOP\"}],\"usageMetadata\":{\"promptTokenCount\":89,\"\
        totalTokenCount\":96,\"candidatesTokenCount\":7,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":89}],\"\
        serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c7a1-001\",\"responseId\":\"d265cce2ed10d870d6f58577\"\
        }\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"codeExecutionResult\":{\"outcome\":\"OUTCOME_OK\",\"output\"\
        :\"12\\n\"}}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":89,\"totalTokenCount\":96,\"\
        candidatesTokenCount\":7,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":89}],\"serviceTier\":\"standard\"\
        },\"modelVersion\":\"gemini-2.5-flash-c7a1-001\",\"responseId\":\"d265cce2ed10d870d6f58577\"}\r\n\r\ndata: {\"candidates\"\
        :[{\"content\":{\"parts\":[{\"text\":\"The harbour is calm\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":89,\"totalTokenCount\":96,\"candidatesTokenCount\":7,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":89}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c7a1-001\",\"responseId\"\
        :\"d265cce2ed10d870d6f58577\"}\r\n\r\ndata: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\", and the fishing\
        \ b\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":89,\"totalTokenCount\":104,\"candidatesTokenCount\"\
        :15,\"promptTokensDetails\":[{\"modality\":\"TEXT\",\"tokenCount\":89}],\"serviceTier\":\"standard\"},\"modelVersion\"\
        :\"gemini-2.5-flash-c7a1-001\",\"responseId\":\"d265cce2ed10d870d6f58577\"}\r\n\r\ndata: {\"candidates\":[{\"content\"\
        :{\"parts\":[{\"text\":\"oats are coming in.\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\"\
        :{\"promptTokenCount\":89,\"totalTokenCount\":112,\"candidatesTokenCount\":23,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":89}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-c7a1-001\",\"responseId\"\
        :\"d265cce2ed10d870d6f58577\"}\r\n\r\n"
    chunks: [414, 394, 360, 362, 384]
version: 1
