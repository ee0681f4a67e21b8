metadata:
  format: 1
  id: openai-responses/control/litellm-text
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [completed]
  text: 2 + 2 is 4.
  model: smol-c30f
  max_tokens: 474
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_ePgae3kmH5NFp1pS5GQP96ybZUiwAkMnnplgRPlPKwAOeEi_S63yJcnZIG90hzWZ0XFHG-SI5Ar-xC0Em5jBGWMvbVDtDe9tzh5R2q2nHDTCanz1lG31qabVc-YC6J-weshIrgm17EZDT9hxC2y-ls2MnZ2zmGqy1CPDINAC3Ool1ywJ8BS_l0TUCqWCmjnnDEKzuzp2GvrtDOvSGwVaY9zKEjLytesjvmSAdcJ8rPUEtF9PE_Fx7LX7cIOwac_rFq1Yy8Glp64GgZFkgPSHduh9mypnIgPC2woBUBFylF8AQBjHrV_QN-8jl1z6lPnu6ZqGVNOuAi8Ki8XuRpScAeZA8g6Woi22Gyw-JAoMJHsF0F_5TnwwZbEl9HzJMevc3AqRO9S6y6bwFSoZ5VjLZhH-LnHjXoZ9ZRZfwgvFChnQDzlL4IuSm7Ka","created_at":1798916360,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"smol","object":"response","output":[{"id":"msg_tmTH7IoW6VQ2U7gGH4hMqn2ViHrQ5eZ2","content":[{"annotations":[],"text":"2
        + 2 is 4.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":null,"temperature":null,"tool_choice":null,"tools":null,"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":null,"truncation":null,"usage":{"input_tokens":19,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":9,"output_tokens_details":null,"total_tokens":28,"cost":null},"user":null,"store":null,"completed_at":1798916360}'
version: 1
