metadata:
  format: 1
  id: openai-responses/output-limit/llama.cpp-budget-in-call
  protocol: openai-responses
  provider: llama.cpp
  level: disputed
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: smol-1471
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"type":"function_call","call_id":"example00","name":"write_file","arguments":"{\"content\":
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
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8VT6OaYq4O1xbCHQPvwrdGAMz9UKohYH","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8VT6OaYq4O1xbCHQPvwrdGAMz9UKohYH","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud","name":"write_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"content","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"}","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"</","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tool","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"_","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"call","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":">","item_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"content\": \"}}</tool_call>","call_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud","name":"write_file"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_8VT6OaYq4O1xbCHQPvwrdGAMz9UKohYH","object":"response","created_at":1798916358,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"content\": \"}}</tool_call>","call_id":"fc_YrVECbYhrAWzfVccHlDOzMyGL3LMFrud","name":"write_file"}],"usage":{"input_tokens":307,"output_tokens":31,"total_tokens":338,"input_tokens_details":{"cached_tokens":306}}}}

    chunks: [328, 380, 164, 169, 165, 166, 163, 164, 166, 163, 166, 163, 726]
version: 1
