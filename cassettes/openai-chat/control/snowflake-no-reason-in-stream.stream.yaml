# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/snowflake-no-reason-in-stream
  protocol: openai-chat
  provider: snowflake
  level: disputed
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_snowflake/test_snowflake_model_streaming.yaml
  why: No chunk has a finish reason, but the usage and `[DONE]` come. Return all of the text, or raise.
  expected: [ok, passthrough, incomplete]
  kinds: [connection, server]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-3000
  max_tokens: 892
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3000","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":892,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3000-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm","role":"assistant","refusal":"","tool_calls":null},"logprobs":{"content":null,"refusal":null}}],"service_tier":"","system_fingerprint":""}

        data: {"id":"","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3000-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b","role":"assistant","refusal":"","tool_calls":null},"logprobs":{"content":null,"refusal":null}}],"service_tier":"","system_fingerprint":""}

        data: {"id":"","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3000-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in.","role":"assistant","refusal":"","tool_calls":null},"logprobs":{"content":null,"refusal":null}}],"service_tier":"","system_fingerprint":""}

        data: {"id":"","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3000-2024-08-06","choices":[],"usage":{"prompt_tokens":83,"completion_tokens":16,"total_tokens":99,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"","system_fingerprint":""}

        data: [DONE]

    chunks: [305, 305, 305, 420, 14]
version: 1
