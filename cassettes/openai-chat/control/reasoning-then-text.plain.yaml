# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/reasoning-then-text
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_deepseek_thinking_control_returns_reasoning_content_for_effort_high.yml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a8fb
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a8fb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":809}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in.","reasoning_content":"The question is about a harbour, so one
        plain sentence will do."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":82,"completion_tokens":44,"total_tokens":126,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":82,"completion_tokens_details":{"reasoning_tokens":22}},"system_fingerprint":"57d8951ce6d3693a437d1ebc"}'
version: 1
