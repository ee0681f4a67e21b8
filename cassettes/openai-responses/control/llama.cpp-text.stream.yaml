metadata:
  format: 1
  id: openai-responses/control/llama.cpp-text
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [completed]
  text: 2 + 2 is 4.
  model: smol-a4d6
  max_tokens: 465
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":128,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8eul0Ln4Bxrz6HjssSCHqybhWEwuHUpq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8eul0Ln4Bxrz6HjssSCHqybhWEwuHUpq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":" +"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","text":"2 + 2 is 4."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"2 + 2 is 4."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"2 + 2 is 4."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_8eul0Ln4Bxrz6HjssSCHqybhWEwuHUpq","object":"response","created_at":1798916343,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"2 + 2 is 4."}],"role":"assistant"}],"usage":{"input_tokens":19,"output_tokens":9,"total_tokens":28,"input_tokens_details":{"cached_tokens":18}}}}

    chunks: [842, 141, 140, 140, 142, 140, 140, 140, 1141]
version: 1
