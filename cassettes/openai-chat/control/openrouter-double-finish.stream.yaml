# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/openrouter-double-finish
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/tool_lifecycle_matrix/streaming_gpt41_zero_model.yaml
  why: Two chunks carry the finish reason. A client that hands its calls over at each of them runs them twice.
  expected: [ok]
  provider_reasons: [tool_calls, completed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-0fab
  max_tokens: 107
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0fab","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":107,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_a15e5dce30d247f4b3bb9f5c","type":"function","function":{"name":"write_file","arguments":""}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"tool_calls","native_finish_reason":"completed"}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-13687124f9c09d60e055b4cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0fab-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"tool_calls","native_finish_reason":"completed"}],"usage":{"prompt_tokens":77,"completion_tokens":45,"total_tokens":122,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI"}

        data: [DONE]

    chunks: [404, 352, 353, 348, 287, 722, 14]
version: 1
