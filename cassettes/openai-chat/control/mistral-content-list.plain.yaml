# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/mistral-content-list
  protocol: openai-chat
  provider: mistral
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_with_extended_thinking_mistral_mistral-small-latest_preserves_thinking_signatures_between_turns_when_provided.yml
  why: The content is a list, with the thinking first and the answer after it. The text is the answer alone.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-103f
  max_tokens: 914
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-103f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":914}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eb9d69bb525ea8c7edd0ba13","object":"chat.completion","created":1767225600,"model":"gpt-4o-103f-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":[{"type":"thinking","thinking":[{"type":"text","text":"The
        question is about a harbour, so one plain sentence will do."}],"closed":true},{"type":"text","text":"The harbour is
        calm, and the fishing boats are coming in."}],"tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":64,"completion_tokens":38,"total_tokens":102,"prompt_tokens_details":{"cached_tokens":0},"service_tier":"standard"}}'
version: 1
