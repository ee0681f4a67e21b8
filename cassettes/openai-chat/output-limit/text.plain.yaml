# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-6e38
  max_tokens: 532
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6e38","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":532}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7a4a3d808de25a39fbba07fa","object":"chat.completion","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour lies below the old town, where the first","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":92,"completion_tokens":532,"total_tokens":624,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_1a1e3dc028"}'
version: 1
