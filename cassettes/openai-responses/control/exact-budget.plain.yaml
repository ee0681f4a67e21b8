# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/exact-budget
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/response_identity/responses_nonstreaming_carries_identity.yaml
  why: The model finished with the last token of its budget. Other servers say just the same of a reply that they cut, so
    a client may also raise.
  expected: [ok, output_limit, incomplete]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-67d0
  max_tokens: 119
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-67d0","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":119}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_7552483ad575bb2e1c7b7938","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-67d0-2024-08-06","output":[{"id":"msg_ba4c89232fee53a999c754d6","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The
        harbour is calm, and the fishing boats are coming in."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":89,"output_tokens":119,"total_tokens":208,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":119,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
