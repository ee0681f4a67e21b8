metadata:
  format: 1
  id: openai-responses/output-limit/litellm-budget-in-call
  protocol: openai-responses
  provider: litellm
  level: disputed
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: smol-0a6c
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_vnlAlrjynQnGADUU0fXJ3Nq8AL05RCHx4yLU-BlIQxeaJ6TGT5fFW1eFqW5W_yk2N5lW9ozSRH7u-XVxxuL3g1m-ZLQ9zgbG0gJVmH7kkB7k3Gl44o55dFiFPPBm2JdPIoBVlNPzDurTX1wX8tEYAUu14D7imxicNke7AhOeKJiI2IyB0Dip1uYfKGr57zkOWSOTbmYI_7RIppIV0fLErC_SVXT1xYnI0qS4OYYtbfgtHkLxAbMFjc2dMn1iKksQ1QY7_ekPE9R8kCt-ELUjrbZw1Sp-EB-ecekDEDbP_JoFb9mA3MaGrfDDCH0B5QqSGTMvlOZvuxFQJ1XX9PsmWUTfO2wGVCpKaBmG99u-b76tJ6plQswEJ25WrHINztXrcGsuWKpCd13mrlunbz5ziOQTKsIglfFmxf-1TiZhqtvvGpS_CNePnidG","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.in_progress","response":{"id":"resp_vnlAlrjynQnGADUU0fXJ3Nq8AL05RCHx4yLU-BlIQxeaJ6TGT5fFW1eFqW5W_yk2N5lW9ozSRH7u-XVxxuL3g1m-ZLQ9zgbG0gJVmH7kkB7k3Gl44o55dFiFPPBm2JdPIoBVlNPzDurTX1wX8tEYAUu14D7imxicNke7AhOeKJiI2IyB0Dip1uYfKGr57zkOWSOTbmYI_7RIppIV0fLErC_SVXT1xYnI0qS4OYYtbfgtHkLxAbMFjc2dMn1iKksQ1QY7_ekPE9R8kCt-ELUjrbZw1Sp-EB-ecekDEDbP_JoFb9mA3MaGrfDDCH0B5QqSGTMvlOZvuxFQJ1XX9PsmWUTfO2wGVCpKaBmG99u-b76tJ6plQswEJ25WrHINztXrcGsuWKpCd13mrlunbz5ziOQTKsIglfFmxf-1TiZhqtvvGpS_CNePnidG","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","name":"write_file","type":"function_call","status":"in_progress"},"model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"{","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"\"","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"content","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"\":","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":" \"}","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"}","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"</","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"tool","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"_","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":"call","model":"smol"}

        data: {"type":"response.function_call_arguments.delta","item_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","delta":">","model":"smol"}

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"content\": \"}}</tool_call>","call_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","name":"write_file"},"model":"smol"}

        data: {"type":"response.completed","response":{"id":"resp_vnlAlrjynQnGADUU0fXJ3Nq8AL05RCHx4yLU-BlIQxeaJ6TGT5fFW1eFqW5W_yk2N5lW9ozSRH7u-XVxxuL3g1m-ZLQ9zgbG0gJVmH7kkB7k3Gl44o55dFiFPPBm2JdPIoBVlNPzDurTX1wX8tEYAUu14D7imxicNke7AhOeKJiI2IyB0Dip1uYfKGr57zkOWSOTbmYI_7RIppIV0fLErC_SVXT1xYnI0qS4OYYtbfgtHkLxAbMFjc2dMn1iKksQ1QY7_ekPE9R8kCt-ELUjrbZw1Sp-EB-ecekDEDbP_JoFb9mA3MaGrfDDCH0B5QqSGTMvlOZvuxFQJ1XX9PsmWUTfO2wGVCpKaBmG99u-b76tJ6plQswEJ25WrHINztXrcGsuWKpCd13mrlunbz5ziOQTKsIglfFmxf-1TiZhqtvvGpS_CNePnidG","created_at":1798916378,"model":"smol","object":"response","output":[{"arguments":"{\"content\": \"}}</tool_call>","call_id":"fc_WVa0h6KGDYoolI9lf67qwD5imbAwgkgD","name":"write_file","type":"function_call","status":"completed"}],"status":"completed","usage":{"input_tokens":307,"input_tokens_details":{"cached_tokens":306},"output_tokens":31,"total_tokens":338}},"model":"smol"}

        data: [DONE]

    chunks: [559, 563, 198, 132, 133, 138, 134, 135, 132, 133, 135, 132, 135, 132, 225, 880, 14]
version: 1
