# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/split-character
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [stop]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-00df
  max_tokens: 923
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-00df","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":923},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-00df","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"O porto é calm"},"done":false}
        {"model":"qwen3-vl:8b-00df","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"o, 港は静かです, и л"},"done":false}
        {"model":"qwen3-vl:8b-00df","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"одки дома ⛵🌊."},"done":false}
        {"model":"qwen3-vl:8b-00df","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_a503226866a4313eced30110","function":{"name":"write_file","arguments":{"path":"porto.txt","content":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."},"index":0}}]},"done":false}
        {"model":"qwen3-vl:8b-00df","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":73,"eval_count":47,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [137, 109, 3, 3, 3, 3, 3, 26, 124, 3, 21, 253, 3, 3, 3, 3, 3, 28, 3, 35, 293]
version: 1
