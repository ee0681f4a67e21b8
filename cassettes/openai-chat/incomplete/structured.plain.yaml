# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  needs: [structured_output]
  model: gpt-4o-101f
  max_tokens: 777
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-101f","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":777}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7350d1f3ae5ebb81b3bb8162","object":"chat.completion","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"content_filter"}],"usage":{"prompt_tokens":91,"completion_tokens":12,"total_tokens":103,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_9c3ec41cb4"}'
version: 1
