# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-in-stream
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crewAIInc/crewAI-examples/issues/121 (the wording; there it is an HTTP error); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A gateway that has already sent status 200 can only relay an overflow as an event. It is the same error.
  expected: [context_overflow]
  model: gpt-4o-f50d
  max_tokens: 919
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f50d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":919,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bbfd3e7e885785ac13e77f0a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f50d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_976927087d","usage":null,"obfuscation":"caf"}

        data: {"error":{"message":"This model's maximum context length is 8192 tokens. However, your messages resulted in 8227 tokens. Please reduce the length of the messages.","type":"invalid_request_error","param":null,"code":"context_length_exceeded"}}

    chunks: [350, 250]
version: 1
