metadata:
  format: 1
  id: anthropic/control/ollama-text
  protocol: anthropic
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The answer to this question would be 4, since 2 + 2 equals 4.
  model: smol-da75
  max_tokens: 160
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"What is 2+2? Answer briefly."}]}],"max_tokens":128,"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_a8bf585af85459bdf0262b44","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"The answer to this question would be 4, since 2 + 2 equals 4."}],"stop_reason":"end_turn","usage":{"input_tokens":19,"output_tokens":21}}
version: 1
