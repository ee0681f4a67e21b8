metadata:
  format: 1
  id: anthropic/control/llama.cpp-text
  protocol: anthropic
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [end_turn]
  text: 2 + 2 is 4.
  model: smol-db00
  max_tokens: 315
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"What is 2+2? Answer briefly."}]}],"max_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ZaKGlVIKacp0bDJigU8wrLbmpnT6bbMb","type":"message","role":"assistant","content":[{"type":"text","text":"2
        + 2 is 4."}],"model":"smol","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":18,"output_tokens":9}}'
version: 1
