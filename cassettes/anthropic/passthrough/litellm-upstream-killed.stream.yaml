metadata:
  format: 1
  id: anthropic/passthrough/litellm-upstream-killed
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [connection, server]
  model: smol-2b94
  max_tokens: 610
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": [{"type": "text", "text": "Write a very long story about
      a dragon. Start with \"Once upon a time\"."}]}], "max_tokens": 303, "stream": true, "temperature": 0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type": "message_start", "message": {"id": "msg_e2b8824e-a961-4f61-b92b-cefe846e95e0", "type": "message", "role": "assistant", "content": [], "model": "smol", "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens": 0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Once"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " upon"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " time"}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>"}}

    chunks: [347, 125, 127, 128, 125, 128, 210]
version: 1
