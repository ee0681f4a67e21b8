# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/text-and-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_blocking.yaml
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-4b8c
  max_tokens: 972
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-4b8c","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":false,"options":{"num_predict":972},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-4b8c","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"I
        will look up the weather first.","tool_calls":[{"id":"call_051410bd3e09167b5bda7e93","function":{"name":"get_weather","arguments":{"city":"Porto"},"index":0}}]},"done":true,"done_reason":"length","prompt_eval_count":81,"eval_count":972,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
