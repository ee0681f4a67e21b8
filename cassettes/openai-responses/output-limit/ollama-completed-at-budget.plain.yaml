# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/ollama-completed-at-budget
  protocol: openai-responses
  provider: ollama
  level: disputed
  provenance: constructed
  source: docs/servers.md (the ending); built on the envelope of cassettes/openai-responses/control/ollama-text
  why: The status is `completed`, but the text stops in mid-sentence and the usage equals the budget.
  expected: [output_limit, incomplete]
  model: gpt-4o-8259
  max_tokens: 363
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8259","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":363}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_238831","object":"response","created_at":1798916381,"completed_at":1798916381,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"msg_207742","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The
        harbour lies below the old town, where the first","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":19,"output_tokens":363,"total_tokens":382,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":363,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}'
version: 1
