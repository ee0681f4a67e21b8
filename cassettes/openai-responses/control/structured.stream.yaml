# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/structured
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [completed]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gpt-4o-01ed
  max_tokens: 327
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-01ed","input":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_output_tokens":327,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_922ac5761a370fd1efd201c5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-01ed-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}}}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_922ac5761a370fd1efd201c5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-01ed-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}}}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_5ef66feb855885b3b5735eb9","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"logprobs":[],"delta":"{\"title\": \"The harbour\",","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"logprobs":[],"delta":" \"summary\": \"Calm water ","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"logprobs":[],"delta":"and boats coming in.\"}","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"logprobs":[],"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_5ef66feb855885b3b5735eb9","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_5ef66feb855885b3b5735eb9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"}]},"output_index":0,"sequence_number":9}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_922ac5761a370fd1efd201c5","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-01ed-2024-08-06","output":[{"id":"msg_5ef66feb855885b3b5735eb9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\": \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}}}},"sequence_number":10}

    chunks: [625, 633, 233, 248, 228, 227, 223, 275, 324, 370, 1041]
version: 1
