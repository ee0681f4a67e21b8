# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/filter-without-content
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: A filter stopped the reply before its first word. It is not an empty turn to return or to ask again.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  model: gpt-4o-7e03
  max_tokens: 883
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7e03","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":883}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-142ffc468b13e4dc66a2a519","object":"chat.completion","created":1767225600,"model":"gpt-4o-7e03-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"content_filter"}],"usage":{"prompt_tokens":74,"completion_tokens":44,"total_tokens":118,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_56b99ca35b"}'
version: 1
