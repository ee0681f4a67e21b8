# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/code
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [stop]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: gpt-4o-569a
  max_tokens: 998
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-569a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":998,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b88bfda58","usage":null,"obfuscation":"4cb"}

        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[{"index":0,"delta":{"content":"    def tide(hour):\n        "},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b88bfda58","usage":null,"obfuscation":"eaa8"}

        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[{"index":0,"delta":{"content":"if hour < 6:\n\t\treturn  \"low\""},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b88bfda58","usage":null,"obfuscation":"6a411"}

        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[{"index":0,"delta":{"content":"  \n\n\n        return \"high\"\n\n"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b88bfda58","usage":null,"obfuscation":"49ffd4"}

        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_0b88bfda58","usage":null,"obfuscation":"337fd26"}

        data: {"id":"chatcmpl-63a81bed7dad76ddfcf9bcb9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-569a-2024-08-06","choices":[],"usage":{"prompt_tokens":66,"completion_tokens":48,"total_tokens":114,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_0b88bfda58","obfuscation":"f293e7c4"}

        data: [DONE]

    chunks: [350, 346, 351, 354, 310, 499, 14]
version: 1
