# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/structured
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_native_output.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [completed]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: gpt-4o-01ed
  max_tokens: 327
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-01ed","input":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_output_tokens":327}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_91148f280ee6a4e3baeb1f21","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-01ed-2024-08-06","output":[{"id":"msg_15c46007f4237799c3492923","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":92,"output_tokens":43,"total_tokens":135,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":327,"service_tier":"default","text":{"format":{"type":"json_schema","name":"Note","schema":{"description":"A
        note about the harbour.","properties":{"title":{"title":"Title","type":"string"},"summary":{"title":"Summary","type":"string"}},"required":["title","summary"],"title":"Note","type":"object"}},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
