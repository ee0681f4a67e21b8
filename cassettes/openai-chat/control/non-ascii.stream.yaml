# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/non-ascii
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [stop]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gpt-4o-c633
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c633","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_391d24ad71","usage":null,"obfuscation":"f26"}

        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"O porto é calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_391d24ad71","usage":null,"obfuscation":"f75c"}

        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"o, 港は静かです, и л"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_391d24ad71","usage":null,"obfuscation":"70653"}

        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{"content":"одки дома ⛵🌊."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_391d24ad71","usage":null,"obfuscation":"e42336"}

        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_391d24ad71","usage":null,"obfuscation":"2e0144a"}

        data: {"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[],"usage":{"prompt_tokens":85,"completion_tokens":44,"total_tokens":129,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_391d24ad71","obfuscation":"fdab3d31"}

        data: [DONE]

    chunks: [350, 332, 346, 345, 310, 499, 14]
version: 1
