metadata:
  format: 1
  id: openai-responses/control/llama.cpp-tool-call
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-3202
  max_tokens: 204
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Weather in Rome?"},{"type":"function_call","call_id":"example00","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Weather in
      Oslo?"},{"type":"function_call","call_id":"example01","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Weather
      in Paris?"}],"max_output_tokens":128,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_xJajG3m11rAdDBXbDJXnHri4PdI2T5kZ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_xJajG3m11rAdDBXbDJXnHri4PdI2T5kZ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_xJajG3m11rAdDBXbDJXnHri4PdI2T5kZ","object":"response","created_at":1798916349,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Kb6wsCMGi1A1eUr2cxAtZpfIAFrlP1Iu","name":"get_weather"}],"usage":{"input_tokens":233,"output_tokens":35,"total_tokens":268,"input_tokens_details":{"cached_tokens":232}}}}

    chunks: [328, 381, 164, 166, 165, 165, 167, 164, 163, 710]
version: 1
