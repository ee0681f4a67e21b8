# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/structured
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  needs: [structured_output]
  model: gpt-4o-e7f5
  max_tokens: 572
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e7f5","input":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_output_tokens":572}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_4588d1bdffca08b78849d858","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-e7f5-2024-08-06","output":[{"id":"msg_ae866b91422705971b20cc5f","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":572,"total_tokens":593,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A
        note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}}}}'
version: 1
