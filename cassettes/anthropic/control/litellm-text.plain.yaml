metadata:
  format: 1
  id: anthropic/control/litellm-text
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [end_turn]
  text: 2 + 2 is 4.
  model: smol-ec9f
  max_tokens: 374
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"What is 2+2? Answer briefly."}]}],"max_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDozODZmMDY3MGM5MjhhZmVhYmRhYmQxYzY4NjFmYWZmNDMzMmUzMmY2ZWVlZjdlMTFjNzliMjgwZmYwZjcwZjU1O3Jlc3BvbnNlX2lkOnJlc3BfdU5TUHVjeWNTODFBTlZyQkd5RmtEQ1hxZXZhbDcydWM=","type":"message","role":"assistant","model":"smol","stop_sequence":null,"usage":{"input_tokens":18,"output_tokens":9,"cache_read_input_tokens":1},"content":[{"type":"text","text":"2
        + 2 is 4."}],"stop_reason":"end_turn","stop_details":null}'
version: 1
