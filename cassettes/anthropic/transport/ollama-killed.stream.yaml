metadata:
  format: 1
  id: anthropic/transport/ollama-killed
  protocol: anthropic
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-5eb2
  max_tokens: 665
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": [{"type": "text", "text": "Write a very long story about
      a dragon. Start with \"Once upon a time\"."}]}], "max_tokens": 303, "stream": true, "temperature": 0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_878b99bf1c3897cd996f68b9","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":18,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Once"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" upon"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" time"}}

    chunks: [211, 117, 119, 120, 117, 120]
    ending: dropped
version: 1
