# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/perplexity-empty-delta
  protocol: openai-chat
  provider: perplexity
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/perplexity/chat/chat_history_smoke.yaml
  why: A plain reply has an empty `delta` beside its `message`. The message holds the text.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-b33b
  max_tokens: 132
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b33b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":132}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7d40bc2a4dfc0eec0f433e58","object":"chat.completion","created":1767225600,"model":"gpt-4o-b33b-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in."},"finish_reason":"stop","delta":{"role":"assistant","content":""}}],"usage":{"prompt_tokens":61,"completion_tokens":33,"total_tokens":94,"search_context_size":"low","cost":{"input_tokens_cost":0.0,"output_tokens_cost":0.0,"request_cost":0.0,"total_cost":0.0}},"citations":["https://harbour.example/tides"],"search_results":[{"title":"Tides","url":"https://harbour.example/tides","date":"2026-01-01","last_updated":"2026-01-01","snippet":"Calm
        water.","source":"web"}]}'
version: 1
