# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/code-in-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_tool_truncation_matrix/blocking_gpt41_complete_model.yaml
  why: White space inside an argument is part of the file that the tool writes.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: tide.py
      content: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  needs: [tools]
  model: gpt-4o-4b75
  max_tokens: 697
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4b75","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":697,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
      string: '{"id":"chatcmpl-1d48c1fc9df58d5c8931bd6b","object":"chat.completion","created":1767225600,"model":"gpt-4o-4b75-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":null,"tool_calls":[{"id":"call_9dcdba3867219365002cc7dc","type":"function","function":{"name":"write_file","arguments":"{\"path\":
        \"tide.py\", \"content\": \"    def tide(hour):\\n        if hour < 6:\\n\\t\\treturn  \\\"low\\\"  \\n\\n\\n        return
        \\\"high\\\"\\n\\n\"}"}}],"refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":52,"completion_tokens":43,"total_tokens":95,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_b154348d6a"}'
version: 1
