# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-gemini-in-stream
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
    (the wording), https://github.com/strands-agents/harness-sdk/issues/1528 (the relaying); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A gateway relays another vendor's overflow in that vendor's words, after it has sent status 200.
  expected: [context_overflow]
  model: gpt-4o-ca30
  max_tokens: 247
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ca30","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":247,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9d72e418f0197cbc2b037083","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ca30-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_aa5abf0083","usage":null,"obfuscation":"8f0"}

        data: {"error":{"message":"The input token count exceeds the maximum number of tokens allowed (1048576).","type":"invalid_request_error","param":null,"code":null}}

    chunks: [350, 165]
version: 1
