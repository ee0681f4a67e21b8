# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/ollama-completed-at-budget
  protocol: openai-responses
  provider: ollama
  level: disputed
  provenance: constructed
  source: docs/servers.md (the ending); built on the envelope of cassettes/openai-responses/control/ollama-text
  why: The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.
  expected: [output_limit, incomplete]
  model: gpt-4o-8259
  max_tokens: 363
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8259","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":363,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798916381,"error":null,"frequency_penalty":0,"id":"resp_467282","incomplete_details":null,"instructions":null,"max_output_tokens":363,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798916381,"error":null,"frequency_penalty":0,"id":"resp_467282","incomplete_details":null,"instructions":null,"max_output_tokens":363,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_133285","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_133285","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The harbour lies b","item_id":"msg_133285","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"elow the old town,","item_id":"msg_133285","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" where the first","item_id":"msg_133285","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_133285","logprobs":[],"output_index":0,"sequence_number":7,"text":"The harbour lies below the old town, where the first","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_133285","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first","type":"output_text"}],"id":"msg_133285","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798916382,"created_at":1798916382,"error":null,"frequency_penalty":0,"id":"resp_467282","incomplete_details":null,"instructions":null,"max_output_tokens":363,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first","type":"output_text"}],"id":"msg_133285","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":19,"input_tokens_details":{"cached_tokens":0},"output_tokens":363,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":382}},"sequence_number":10,"type":"response.completed"}

    chunks: [712, 720, 215, 230, 200, 200, 198, 231, 280, 326, 1069]
version: 1
