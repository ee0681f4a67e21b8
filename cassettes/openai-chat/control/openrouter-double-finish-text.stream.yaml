# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/openrouter-double-finish-text
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/streaming_logprobs_matrix/streaming_gpt_4_1_mini_stop_top_absent.yaml
  why: Two chunks carry the finish reason, and only the second has the usage. The text comes once.
  expected: [ok]
  provider_reasons: [stop, completed]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-1f6d
  max_tokens: 243
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1f6d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":243,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b287319ee63865dfd3f6f0bf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1f6d-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-b287319ee63865dfd3f6f0bf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1f6d-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-b287319ee63865dfd3f6f0bf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1f6d-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in.","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-b287319ee63865dfd3f6f0bf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1f6d-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop","native_finish_reason":"completed"}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-b287319ee63865dfd3f6f0bf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1f6d-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop","native_finish_reason":"completed"}],"usage":{"prompt_tokens":90,"completion_tokens":33,"total_tokens":123,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI"}

        data: [DONE]

    chunks: [291, 291, 291, 281, 716, 14]
version: 1
