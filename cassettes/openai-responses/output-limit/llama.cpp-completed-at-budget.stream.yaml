# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/llama.cpp-completed-at-budget
  protocol: openai-responses
  provider: llama.cpp
  level: disputed
  provenance: constructed
  source: docs/servers.md (the ending); built on the envelope of cassettes/openai-responses/control/llama.cpp-text
  why: The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.
  expected: [output_limit, incomplete]
  model: gpt-4o-e36d
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e36d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":997,"stream":true}'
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
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"The harbour lies b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":"elow the old town,"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","delta":" where the first"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","text":"The harbour lies below the old town, where the first"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_8eul0Ln4Bxrz6HjssSCHqybhWEwuHUpq","object":"response","created_at":1798916343,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_LePebwMNMp3EX8DV1xJ6BD6DRcIj7mmB","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}],"role":"assistant"}],"usage":{"input_tokens":19,"output_tokens":997,"total_tokens":1016,"input_tokens_details":{"cached_tokens":18}}}}

    chunks: [160, 168, 204, 170, 157, 157, 155, 188, 251, 315, 555]
version: 1
