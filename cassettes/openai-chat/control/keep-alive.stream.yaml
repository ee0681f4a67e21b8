# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/keep-alive
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A line that starts with a colon is a comment, which gateways send to keep a connection open.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-d48d
  max_tokens: 857
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-d48d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":857,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_55c7bee4be","usage":null,"obfuscation":"551"}

        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_55c7bee4be","usage":null,"obfuscation":"bff6"}

        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_55c7bee4be","usage":null,"obfuscation":"3762d"}

        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_55c7bee4be","usage":null,"obfuscation":"5b4d37"}

        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_55c7bee4be","usage":null,"obfuscation":"a07ad89"}

        : keep-alive

        data: {"id":"chatcmpl-5703ab6ad76a3a666710e253","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-d48d-2024-08-06","choices":[],"usage":{"prompt_tokens":89,"completion_tokens":18,"total_tokens":107,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_55c7bee4be","obfuscation":"b35e856c"}

        : keep-alive

        data: [DONE]

    chunks: [14, 350, 14, 336, 14, 337, 14, 338, 14, 310, 14, 499, 14, 14]
version: 1
