# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/unknown-reason
  protocol: openai-chat
  provider: openai
  level: hypothetical
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: gpt-4o-ea1a
  max_tokens: 654
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ea1a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":654,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f224d0ca81","usage":null,"obfuscation":"09c"}

        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f224d0ca81","usage":null,"obfuscation":"f1c4"}

        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f224d0ca81","usage":null,"obfuscation":"24d04"}

        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f224d0ca81","usage":null,"obfuscation":"1efa2c"}

        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"capacity_reclaimed"}],"service_tier":"default","system_fingerprint":"fp_f224d0ca81","usage":null,"obfuscation":"20a0733"}

        data: {"id":"chatcmpl-5ed77c44c76e84c59d248d57","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ea1a-2024-08-06","choices":[],"usage":{"prompt_tokens":91,"completion_tokens":37,"total_tokens":128,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_f224d0ca81","obfuscation":"1df09c30"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 324, 499, 14]
version: 1
