metadata:
  format: 1
  id: anthropic/control/llama.cpp-stop-sequence
  protocol: anthropic
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [end_turn]
  text: Once upon a
  model: smol-2836
  max_tokens: 293
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about a dragon.
      Start with \"Once upon a time\"."}]}],"max_tokens":128,"stop_sequences":[" time"]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-f1ar7TKJvTkZ4xxFONY1cM8h2dxjQqTw","type":"message","role":"assistant","content":[{"type":"text","text":"Once
        upon a"}],"model":"smol","stop_reason":"end_turn","stop_sequence":" time","usage":{"cache_read_input_tokens":1,"input_tokens":26,"output_tokens":4}}'
version: 1
