# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/openrouter-double-finish
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/terminal_metadata_matrix/streaming_gpt_4o_mini_tiny_plain_one.yaml
  why: Two chunks carry `length`. A client that joins the fields of its chunks reads `lengthlength`.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-19d6
  max_tokens: 458
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-19d6","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":458,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bba8220a74d664a1f6cd121d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-19d6-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-bba8220a74d664a1f6cd121d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-19d6-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-bba8220a74d664a1f6cd121d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-19d6-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first","role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-bba8220a74d664a1f6cd121d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-19d6-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"length","native_finish_reason":"length"}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-bba8220a74d664a1f6cd121d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-19d6-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"length","native_finish_reason":"length"}],"usage":{"prompt_tokens":59,"completion_tokens":458,"total_tokens":517,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI"}

        data: [DONE]

    chunks: [290, 290, 288, 280, 716, 14]
version: 1
