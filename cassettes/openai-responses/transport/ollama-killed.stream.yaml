metadata:
  format: 1
  id: openai-responses/transport/ollama-killed
  protocol: openai-responses
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-6f70
  max_tokens: 622
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798916526,"error":null,"frequency_penalty":0,"id":"resp_701017","incomplete_details":null,"instructions":null,"max_output_tokens":303,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798916526,"error":null,"frequency_penalty":0,"id":"resp_701017","incomplete_details":null,"instructions":null,"max_output_tokens":303,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_14482","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_14482","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Once","item_id":"msg_14482","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" upon","item_id":"msg_14482","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_14482","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" time","item_id":"msg_14482","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

    chunks: [712, 720, 214, 229, 185, 186, 183, 186]
    ending: dropped
version: 1
