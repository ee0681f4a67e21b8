metadata:
  format: 1
  id: openai-chat/context-overflow/tensorrt-llm-sum-of-lengths
  protocol: openai-chat
  provider: tensorrt-llm
  level: dialect
  provenance: constructed
  source: https://github.com/NVIDIA/TensorRT-LLM/issues/9277 (The envelope is a stand-in, and the status may be one.)
  why: The limit goes by the name of an engine setting, which looks like the name of the budget.
  expected: [context_overflow]
  model: gpt-4o-878f
  max_tokens: 444
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-878f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":444}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The sum of prompt length (9351.0), query length (0) should not exceed max_num_tokens
        (8192)"}}'
version: 1
