# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/function-call
  protocol: openai-chat
  provider: openai
  level: hypothetical
  provenance: constructed
  source: openai/types/chat/chat_completion.py (the word; a real reply has it only beside a `function_call`, and not beside
    `tool_calls`); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: The deprecated word for a finished call. A client that never sends `functions` may treat it as unknown.
  expected: [ok, incomplete]
  provider_reasons: [function_call]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3080
  max_tokens: 726
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3080","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":726,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb2bf3db3760d538d24d0cfa","object":"chat.completion","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":null,"tool_calls":[{"id":"call_eff0dfd56027d9ae89b50f7a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Porto\"}"}}],"refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"function_call"}],"usage":{"prompt_tokens":81,"completion_tokens":35,"total_tokens":116,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_2334bd82dc"}'
version: 1
