metadata:
  format: 1
  id: openai-responses/transport/llama.cpp-killed
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-d19e
  max_tokens: 538
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "input": [{"role": "user", "content": "Write a very long story about a dragon. Start with \"Once
      upon a time\"."}], "max_output_tokens": 303, "stream": true, "temperature": 0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_BuThVOqmWTRXFwFhGZRXhOyi0PswtoDW","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_BuThVOqmWTRXFwFhGZRXhOyi0PswtoDW","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","delta":"Once"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","delta":" upon"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tPQO9pI22yK2B4kwLW3C1pQmkBTSj8L3","delta":" time"}

    chunks: [845, 144, 141, 144]
    ending: dropped
version: 1
