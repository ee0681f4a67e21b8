metadata:
  format: 1
  id: openai-responses/control/litellm-tool-call
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-fd89
  max_tokens: 223
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_AIrwViYsd5KQ_32xb7JJFlqqnG0qIA7HllfhzrA-vNC6vKNOTvfmIEhj9AGox73GSlriSORi-RI3ZeazKPGNUkn6b1sQYOosJYagFvTOibG0tipMhP3CGqMFUxrULlvQmFikTk_dFwRB_MTV7scqMjx0k3bqgwoTHha2W0AodgU3NHSqSU4uPQYCvZsePiaHVbYg794E3dLi0ewpLt47uRQFMgfWbp8f_ZDHf964OMn4jtAyVc_kq3LfWdIuRxloZpBIVdBcYTIj8go56CBSvkGFTKp5BL8uLJgnjdCpxXN54ioaMtGqFnby0dGp1s6ggTNyowy3DlF8vZgP-ojcBt9VN1yRY11-Muhz2uIq9tCVZ2ABsE9ExdvsiPFBQ-KC9AYrWutioQxs1Qmb4iLmSW4JveIHMhovgj6Edk5HQYWu4yPEgrPQktTR","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.in_progress","response":{"id":"resp_AIrwViYsd5KQ_32xb7JJFlqqnG0qIA7HllfhzrA-vNC6vKNOTvfmIEhj9AGox73GSlriSORi-RI3ZeazKPGNUkn6b1sQYOosJYagFvTOibG0tipMhP3CGqMFUxrULlvQmFikTk_dFwRB_MTV7scqMjx0k3bqgwoTHha2W0AodgU3NHSqSU4uPQYCvZsePiaHVbYg794E3dLi0ewpLt47uRQFMgfWbp8f_ZDHf964OMn4jtAyVc_kq3LfWdIuRxloZpBIVdBcYTIj8go56CBSvkGFTKp5BL8uLJgnjdCpxXN54ioaMtGqFnby0dGp1s6ggTNyowy3DlF8vZgP-ojcBt9VN1yRY11-Muhz2uIq9tCVZ2ABsE9ExdvsiPFBQ-KC9AYrWutioQxs1Qmb4iLmSW4JveIHMhovgj6Edk5HQYWu4yPEgrPQktTR","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","name":"get_weather","type":"function_call","status":"in_progress"},"model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"{","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"\"","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"city","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"\":","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":" \"","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"Paris","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"\"","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","delta":"}","model":"smol"}

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","name":"get_weather"},"model":"smol"}

        data: {"type":"response.completed","response":{"id":"resp_AIrwViYsd5KQ_32xb7JJFlqqnG0qIA7HllfhzrA-vNC6vKNOTvfmIEhj9AGox73GSlriSORi-RI3ZeazKPGNUkn6b1sQYOosJYagFvTOibG0tipMhP3CGqMFUxrULlvQmFikTk_dFwRB_MTV7scqMjx0k3bqgwoTHha2W0AodgU3NHSqSU4uPQYCvZsePiaHVbYg794E3dLi0ewpLt47uRQFMgfWbp8f_ZDHf964OMn4jtAyVc_kq3LfWdIuRxloZpBIVdBcYTIj8go56CBSvkGFTKp5BL8uLJgnjdCpxXN54ioaMtGqFnby0dGp1s6ggTNyowy3DlF8vZgP-ojcBt9VN1yRY11-Muhz2uIq9tCVZ2ABsE9ExdvsiPFBQ-KC9AYrWutioQxs1Qmb4iLmSW4JveIHMhovgj6Edk5HQYWu4yPEgrPQktTR","created_at":1798916367,"model":"smol","object":"response","output":[{"arguments":"{\"city\": \"Paris\"}","call_id":"fc_y4CHzPtbBMnlejBleQHPURncRXQeLS3q","name":"get_weather","type":"function_call","status":"completed"}],"status":"completed","usage":{"input_tokens":233,"input_tokens_details":{"cached_tokens":232},"output_tokens":35,"total_tokens":268}},"model":"smol"}

        data: [DONE]

    chunks: [559, 563, 199, 132, 133, 135, 134, 134, 136, 133, 132, 217, 872, 14]
version: 1
