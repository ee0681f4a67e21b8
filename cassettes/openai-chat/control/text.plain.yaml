# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-53cc
  max_tokens: 973
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-53cc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":973}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in.","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":82,"completion_tokens":23,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_edcf04cd42"}'
version: 1
