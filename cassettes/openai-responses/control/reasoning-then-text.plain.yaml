# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/reasoning-then-text
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/raw_capture_matrix/responses_reasoning_raw_round_trips_typed.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-85f4
  max_tokens: 517
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-85f4","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":517}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bfe389c6d7e71483fd3f8293","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-85f4-2024-08-06","output":[{"id":"rs_3db8c608ad35941f42051e01","type":"reasoning","summary":[{"type":"summary_text","text":"The
        question is about a harbour, so one plain sentence will do."}],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"id":"msg_e6486866c6652cd3664327c9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The
        harbour is calm, and the fishing boats are coming in."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":77,"output_tokens":48,"total_tokens":125,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":517,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
