# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/vllm-completed-at-budget
  protocol: openai-responses
  provider: vllm
  level: disputed
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/vllm/responses_api_accepts_null_metadata.yaml
  why: The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.
  expected: [output_limit, incomplete]
  model: gpt-4o-95a1
  max_tokens: 791
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-95a1","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":791}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_9a3f51c07be2d846","object":"response","created_at":1767225600,"status":"completed","incomplete_details":null,"model":"gpt-4o-95a1-2024-08-06","output":[{"id":"msg_78c6a35474196d86823e100c","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":null,"text":"The
        harbour lies below the old town, where the first"}],"phase":null}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":64,"output_tokens":791,"total_tokens":855,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0}},"input_messages":null,"output_messages":null,"instructions":null,"max_tool_calls":null,"metadata":null,"previous_response_id":null,"prompt":null,"reasoning":null,"text":null,"top_logprobs":null,"user":null,"background":false,"service_tier":"auto","temperature":0.6,"top_p":0.95,"truncation":"disabled","max_output_tokens":791}'
version: 1
