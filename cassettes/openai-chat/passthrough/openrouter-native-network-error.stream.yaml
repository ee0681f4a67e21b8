# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-native-network-error
  protocol: openai-chat
  provider: openrouter
  level: disputed
  provenance: constructed
  source: https://github.com/earendil-works/pi/issues/8511; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/terminal_metadata_matrix/streaming_gpt_4o_mini_tiny_plain_one.yaml
  why: The reply is empty and says `stop`. Only `native_finish_reason` shows that the upstream connection failed.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  provider_reasons: [stop, network_error]
  model: gpt-4o-1da0
  max_tokens: 556
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1da0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":556,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5dfb3857430a39a52059fe21","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1da0-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop","native_finish_reason":"network_error"}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-5dfb3857430a39a52059fe21","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1da0-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop","native_finish_reason":"network_error"}],"usage":{"prompt_tokens":0,"completion_tokens":0,"total_tokens":0,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI"}

        data: [DONE]

    chunks: [285, 716, 14]
version: 1
