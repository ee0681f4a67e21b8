# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/cut-tool-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_tool_truncation_matrix/blocking_gpt41_low_model.yaml
  why: The budget ran out inside a call's arguments. Read the reason before parsing them, and never run it.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [tools]
  model: gpt-4o-8d15
  max_tokens: 233
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8d15","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":233,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
      string: '{"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":null,"tool_calls":[{"id":"call_bbe96fabfe6d549845c0295a","type":"function","function":{"name":"write_file","arguments":"{\"path\":
        \"harbour.txt\", \"content\": \"The harbour is"}}],"refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":80,"completion_tokens":233,"total_tokens":313,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_06851fc2db"}'
version: 1
