# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/deepseek-empty-arguments
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/deepseek/truncation_matrix/agent_blocking_empty_arguments_on_length_are_not_invoked.yaml
  why: The budget ran out after the tool's name. Empty arguments look like a call that takes none, and only the reason differs.
  expected: [output_limit]
  provider_reasons: [length]
  needs: [tools]
  model: gpt-4o-0689
  max_tokens: 153
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0689","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":153,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b8da1f2e6cdfe5907c98666e","object":"chat.completion","created":1767225600,"model":"gpt-4o-0689-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_7544907b6c88d9baf71f02e8","type":"function","function":{"name":"write_file","arguments":""},"index":0}]},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":82,"completion_tokens":153,"total_tokens":235,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":82},"system_fingerprint":"337959f6f03678b3cee216fc"}'
version: 1
