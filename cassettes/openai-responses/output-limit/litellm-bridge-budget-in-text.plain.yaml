metadata:
  format: 1
  id: openai-responses/output-limit/litellm-bridge-budget-in-text
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  model: smol-bridge-16ba
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol-bridge","input":[{"role":"user","content":"Write a very long story about a dragon."}],"max_output_tokens":19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_qv4fEXRrP0FvWfneVRXBYMy38yOwwiWfveB-fdmEd83vMpxI_UtODn9xmi1DLqkkAv5PEVy5xcdBLjX99VdzEgkl1Tenat-qoRd9S8p96T5Rp44maFPnLRsF5OiY8oXQstN7PmKWxb7SV49SHc7a-dq8IznUTzB3NYWLQwIKFepexChmSMaV_tRb1JyekRMCLD-ZbgeTvEa-2AK1d-T7KvGg_Zdh0_BuS9nUQ2d2YINOn-0En3Ruzl5DupgxfBDvX6YQvYkjMiOzk1ByMFF0qzYFESyHimXpfsfq7FfeYFOA_8sagZQSGpRpdl5fgTMBgvKM5f3BeZN147wdZdNvVtJorFfI1g7wKAn1hhJKbJXX_Y1Jsry_9-WZ-HQNi2BlzlqHFawqX_dZqNYeDQssKKu6UCcwcsyiMPhIe9XgeCeChKK8y1r3RKSCfIPcrA==","created_at":1798916468,"error":null,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":{},"model":"smol-bridge","object":"response","output":[{"type":"message","id":"msg_a99f60fc-7723-42cd-bade-b7894b390655","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Once
        upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","annotations":[]}],"phase":null}],"parallel_tool_calls":false,"temperature":null,"tool_choice":"auto","tools":[],"top_p":null,"max_output_tokens":19,"previous_response_id":null,"reasoning":null,"status":"incomplete","text":{},"truncation":null,"usage":{"input_tokens":18,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":19,"output_tokens_details":null,"total_tokens":37,"cost":null},"user":null,"store":null}'
version: 1
