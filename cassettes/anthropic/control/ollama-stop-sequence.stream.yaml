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
      Start with \"Once upon a time\"."}]}],"max_tokens":128,"stop_sequences":[" time"],"stream":true,"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c8d727a85d9367f2d9db7da8","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":18,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Once"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" upon"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" a"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":27,"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [211, 117, 119, 120, 117, 73, 134, 51]
version: 1
