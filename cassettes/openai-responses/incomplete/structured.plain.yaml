# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/structured
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  needs: [structured_output]
  model: gpt-4o-bd37
  max_tokens: 369
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bd37","input":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_output_tokens":369}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_0e722e42c85d00209ab47521","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"content_filter"},"model":"gpt-4o-bd37-2024-08-06","output":[{"id":"msg_bfb5b84a96258f6893020b6d","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A
        note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}}}}'
version: 1
