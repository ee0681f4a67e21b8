# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/in-progress
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/response_identity/responses_nonstreaming_carries_identity.yaml
  why: The response has not ended, so it is no answer yet. Poll for it, or raise.
  expected: [incomplete, passthrough]
  kinds: [server, timeout, connection]
  provider_reasons: [in_progress]
  only_if_asked: background
  universal: true
  model: gpt-4o-e725
  max_tokens: 257
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e725","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":257}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_6287c0e10f45411fccabe695","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-e725-2024-08-06","output":[{"id":"msg_cbd163755a52a05f45dc1c43","type":"message","status":"in_progress","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The
        harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":true,"completed_at":null,"max_output_tokens":257,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}}'
version: 1
