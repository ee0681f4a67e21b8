# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/refusal
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/refusal_matrix/chat_blocking_agent_prompt_surfaces_refusal.yaml
  why: The model declined and stopped normally, with its words in `refusal`. Return them or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [stop]
  text: I will not describe that harbour.
  only_if_asked: schema
  model: gpt-4o-3498
  max_tokens: 749
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3498","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":749}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7aa273772055828152308a0c","object":"chat.completion","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":"I
        will not describe that harbour.","annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":63,"completion_tokens":21,"total_tokens":84,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_6d5b8b2aea"}'
version: 1
