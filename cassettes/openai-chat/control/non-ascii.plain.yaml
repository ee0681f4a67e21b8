# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/non-ascii
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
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
    body: '{"model":"gpt-4o-c633","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1895c734007d2f7f2906775c","object":"chat.completion","created":1767225600,"model":"gpt-4o-c633-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"O
        porto é calmo, 港は静かです, и лодки дома ⛵🌊.","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":85,"completion_tokens":44,"total_tokens":129,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_391d24ad71"}'
version: 1
