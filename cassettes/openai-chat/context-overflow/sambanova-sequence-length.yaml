metadata:
  format: 1
  id: openai-chat/context-overflow/sambanova-sequence-length
  protocol: openai-chat
  provider: sambanova
  level: dialect
  provenance: constructed
  source: https://github.com/cline/cline/issues/294 (The envelope is a stand-in, and the status may be one.)
  why: It opens with the length of the output, but the prompt alone is over the window.
  expected: [context_overflow]
  model: gpt-4o-ace7
  max_tokens: 353
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ace7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":353}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Requested generation length 1 is not possible! The provided prompt is 4309 tokens long,
        so generating 1 tokens requires a sequence length of 4310, but the maximum supported sequence length is just 4096!"}}'
version: 1
