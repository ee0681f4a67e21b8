# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/commentary-then-answer
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/langchain4j/langchain4j/pull/6403; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/response_identity/responses_nonstreaming_carries_identity.yaml
  why: Commentary and the final answer are two messages. Return the answer, alone or set apart from the commentary.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  preamble: I will think about the water first.
  universal: true
  model: gpt-4o-391b
  max_tokens: 217
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-391b","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":217}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_2f027b89538260d6b381fcbf","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-391b-2024-08-06","output":[{"id":"msg_09df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I
        will think about the water first."}],"phase":"commentary"},{"id":"msg_9df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The
        harbour is calm, and the fishing boats are coming in."}],"phase":"final_answer"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":64,"output_tokens":44,"total_tokens":108,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":217,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"},"billing":{"payer":"developer"}}'
version: 1
