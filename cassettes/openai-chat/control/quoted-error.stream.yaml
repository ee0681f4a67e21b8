# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/quoted-error
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [stop]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gpt-4o-071d
  max_tokens: 429
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-071d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":429,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b8f4025669","usage":null,"obfuscation":"68b"}

        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour log says: context_length_exceeded"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b8f4025669","usage":null,"obfuscation":"11c7"}

        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[{"index":0,"delta":{"content":", prompt is too long, this model's maximum co"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b8f4025669","usage":null,"obfuscation":"cb18f"}

        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[{"index":0,"delta":{"content":"ntext length is 8192 tokens, too many images."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b8f4025669","usage":null,"obfuscation":"9e8108"}

        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_b8f4025669","usage":null,"obfuscation":"136e364"}

        data: {"id":"chatcmpl-e8f0f79cc28731749f8cee04","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-071d-2024-08-06","choices":[],"usage":{"prompt_tokens":71,"completion_tokens":34,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_b8f4025669","obfuscation":"723bb223"}

        data: [DONE]

    chunks: [350, 362, 363, 364, 310, 499, 14]
version: 1
