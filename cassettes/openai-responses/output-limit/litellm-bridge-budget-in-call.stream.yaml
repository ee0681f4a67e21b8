metadata:
  format: 1
  id: openai-responses/output-limit/litellm-bridge-budget-in-call
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  needs: [tools]
  model: smol-bridge-1af5
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol-bridge","input":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"type":"function_call","call_id":"example00","name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"type":"function_call","call_id":"example01","name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_output_tokens":31,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_MIk8ex9Q14d-RLR6zkk1K4v3ghVixa2JGA82pMiOM8KJyHZeaQvoLsjvIg8vdy7QX4i8_yZ6cXhjZRmvBHtqMpHlIZUwVkfgmGRQFIFP-ivm4aJW8fqA9iRlATjfZKRVGHcmTXVSKBHImwHJDWpFejO6kgT_opiCmKHd2MRJj7t2lbx7PKoWRR9KpT9QwVSxqigxqRQLTQK3-sR63r9E1wf-8A3ZDN6pyg5C_T4u_VnGIs09ScCX98Ugn__4CGiJYweYntvPHWJsgIsMbgY978k3sRQJ0pu3oAdeXyOODW8FK1c4t186mwRQ2FC1RASS2Q8KN0mExs5KrbBAQGEoDFk90rpi0bYZRWvjgnABv7TauFZ6dY8Hf0_jIA67ezUp9V-XNakgGbWKTpu3VUr2MyV68OKi0LDU7t0WUdP6o3IpwO1GlKA_B2uYmxXmqQ==","created_at":1798916473,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"write_file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false,"type":"function","description":"Write text to a file"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"smol-bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_MIk8ex9Q14d-RLR6zkk1K4v3ghVixa2JGA82pMiOM8KJyHZeaQvoLsjvIg8vdy7QX4i8_yZ6cXhjZRmvBHtqMpHlIZUwVkfgmGRQFIFP-ivm4aJW8fqA9iRlATjfZKRVGHcmTXVSKBHImwHJDWpFejO6kgT_opiCmKHd2MRJj7t2lbx7PKoWRR9KpT9QwVSxqigxqRQLTQK3-sR63r9E1wf-8A3ZDN6pyg5C_T4u_VnGIs09ScCX98Ugn__4CGiJYweYntvPHWJsgIsMbgY978k3sRQJ0pu3oAdeXyOODW8FK1c4t186mwRQ2FC1RASS2Q8KN0mExs5KrbBAQGEoDFk90rpi0bYZRWvjgnABv7TauFZ6dY8Hf0_jIA67ezUp9V-XNakgGbWKTpu3VUr2MyV68OKi0LDU7t0WUdP6o3IpwO1GlKA_B2uYmxXmqQ==","created_at":1798916473,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[{"name":"write_file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false,"type":"function","description":"Write text to a file"}],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"smol-bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"function_call","id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","call_id":"pWRziU51vo4h7yF135lk2OVp2gEimypL","name":"write_file","status":"in_progress","arguments":""},"sequence_number":2,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"{","sequence_number":3,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"\"","sequence_number":4,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"content","sequence_number":5,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"\":","sequence_number":6,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":" \"}","sequence_number":7,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"}","sequence_number":8,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"</","sequence_number":9,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"tool","sequence_number":10,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"_","sequence_number":11,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":"call","sequence_number":12,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"delta":">","sequence_number":13,"model":"smol-bridge"}

        data: {"type":"response.function_call_arguments.done","item_id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","output_index":0,"arguments":"{\"content\": \"}}</tool_call>","sequence_number":14,"model":"smol-bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":15,"item":{"type":"function_call","id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","call_id":"pWRziU51vo4h7yF135lk2OVp2gEimypL","name":"write_file","status":"completed","arguments":"{\"content\": \"}}</tool_call>"},"model":"smol-bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_MIk8ex9Q14d-RLR6zkk1K4v3ghVixa2JGA82pMiOM8KJyHZeaQvoLsjvIg8vdy7QX4i8_yZ6cXhjZRmvBHtqMpHlIZUwVkfgmGRQFIFP-ivm4aJW8fqA9iRlATjfZKRVGHcmTXVSKBHImwHJDWpFejO6kgT_opiCmKHd2MRJj7t2lbx7PKoWRR9KpT9QwVSxqigxqRQLTQK3-sR63r9E1wf-8A3ZDN6pyg5C_T4u_VnGIs09ScCX98Ugn__4CGiJYweYntvPHWJsgIsMbgY978k3sRQJ0pu3oAdeXyOODW8FK1c4t186mwRQ2FC1RASS2Q8KN0mExs5KrbBAQGEoDFk90rpi0bYZRWvjgnABv7TauFZ6dY8Hf0_jIA67ezUp9V-XNakgGbWKTpu3VUr2MyV68OKi0LDU7t0WUdP6o3IpwO1GlKA_B2uYmxXmqQ==","created_at":1798916473,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"arguments":"{\"content\": \"}}</tool_call>","call_id":"pWRziU51vo4h7yF135lk2OVp2gEimypL","name":"write_file","type":"function_call","id":"fc_pWRziU51vo4h7yF135lk2OVp2gEimypL","status":"completed"}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[{"name":"write_file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false,"type":"function","description":"Write text to a file"}],"max_output_tokens":31,"status":"incomplete","text":{},"usage":{"input_tokens":307,"input_tokens_details":{"cached_tokens":306},"output_tokens":31,"total_tokens":338}},"sequence_number":16,"model":"smol-bridge"}

        data: [DONE]

    chunks: [960, 964, 282, 176, 177, 182, 178, 179, 176, 177, 180, 177, 180, 177, 209, 310, 1305, 14]
version: 1
