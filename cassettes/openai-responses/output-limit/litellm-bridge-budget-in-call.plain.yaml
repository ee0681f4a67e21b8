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
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_output_tokens":31,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_VHj4uDqqNCdz9kFdui9-mJcYERX5TEuWzSJaSUaH5-U0pzM4CfM62PFXzbBIyNRGtWyqXPxIuqaOsVsH3gvyqqqrkMSikMcGx6gVAFn1jo8__0V6KmjFeT8mgOhjNRb5G5arUdiEssYxAjXS1ibZHVbpc8uMfjYYoRWg16zp9NCjMPHu4tgJq6ALAPpriIByXMWh_C5mbYJWe2ipIYgcylYoqtmTMPSFNe7463J0WnKvAN1wvBIS9a995vnw93qORTI_h4bo32tj9FdK97LL1mGlM1X_nt4CZpOopHbXjJV6hy8YAVJ3ZO8E9afm1cNrhKMkMJnE0G6lfk2el3dnpA6LPNR6iQnMNYGutgFSgisADwM95_Gi1Q1tfqmh1e8NqMiV-4FVck_UygWgPABUaUQXY4Ed03kpPBipxxMpdLemkyNzBq_9Q_FoKPiiBg==","created_at":1798916473,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"smol-bridge","object":"response","output":[{"type":"message","id":"msg_8d027eaa-afd2-4033-8976-cfbe79fda8a9","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"","annotations":[]}],"phase":null},{"arguments":"{\"content\":
        \"}}</tool_call>","call_id":"J08u6LhUVODO0CqWYTzfnnNSpudBtK4H","name":"write_file","type":"function_call","id":"fc_J08u6LhUVODO0CqWYTzfnnNSpudBtK4H","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[{"name":"write_file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Write
        text to a file","output_schema":null}],"top_p":null,"max_output_tokens":31,"previous_response_id":null,"reasoning":null,"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":307,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":31,"output_tokens_details":null,"total_tokens":338,"cost":null},"user":null,"store":null}'
version: 1
