metadata:
  format: 1
  id: openai-responses/context-overflow/llama.cpp-overflow
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The prompt is longer than the context window.
  expected: [context_overflow]
  model: smol-39f2
  max_tokens: 274
  recipe: overflow
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"The sky is blue. The sky is blue. The sky is blue. The sky is
      blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is b [2,157 characters left out]  blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. Write a very long story about a dragon."}],"max_output_tokens":19}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":{"code":400,"message":"request (788 tokens) exceeds the available context size (512 tokens), try increasing
        it","type":"exceed_context_size_error","n_prompt_tokens":788,"n_ctx":512}}'
version: 1
