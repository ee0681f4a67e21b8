metadata:
  format: 1
  id: anthropic/control/ollama-stop-sequence
  protocol: anthropic
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [end_turn]
  text: Once upon a
  model: smol-9cc7
  max_tokens: 527
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about a dragon.
      Start with \"Once upon a time\"."}]}],"max_tokens":128,"stop_sequences":[" time"],"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_c27641ae77f54e26ce35e0b9","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"Once upon a"}],"stop_reason":"end_turn","usage":{"input_tokens":27,"output_tokens":4}}
version: 1
