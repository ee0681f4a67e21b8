# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/openrouter-masked-cut-call
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/tool_truncation_contract_matrix/streaming_gpt41_low_model.yaml
  why: The finish reason claims a whole call. The arguments are cut, and `native_finish_reason` tells the truth.
  expected: [output_limit]
  provider_reasons: [max_output_tokens, tool_calls]
  needs: [tools]
  model: gpt-4o-9d7a
  max_tokens: 217
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9d7a","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":217,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_5d0380b041db74f6b9e72ef2","type":"function","function":{"name":"write_file","arguments":""}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}],"content":null,"role":"assistant"},"finish_reason":null,"native_finish_reason":null}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"tool_calls","native_finish_reason":"max_output_tokens"}],"provider":"OpenAI"}

        data: {"id":"chatcmpl-17d2f8cce1dd11d422f0dcfa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a-2024-08-06","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"tool_calls","native_finish_reason":"max_output_tokens"}],"usage":{"prompt_tokens":64,"completion_tokens":217,"total_tokens":281,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI"}

        data: [DONE]

    chunks: [404, 349, 349, 346, 295, 731, 14]
version: 1
