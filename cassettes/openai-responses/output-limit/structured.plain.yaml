# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/structured
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/response_identity/responses_nonstreaming_carries_identity.yaml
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
      string: '{"id":"resp_4feb1f5d7d8106cadd4cc30a","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-e7f5-2024-08-06","output":[{"id":"msg_444743a0d261ed38ea7716e5","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":91,"output_tokens":572,"total_tokens":663,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":572,"service_tier":"default","text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A
        note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
