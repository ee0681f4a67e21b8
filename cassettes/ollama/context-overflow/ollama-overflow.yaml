metadata:
  format: 1
  id: ollama/context-overflow/ollama-overflow
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The prompt is longer than the context window.
  expected: [context_overflow]
  only_if_asked: no_truncation
  model: smol-e88b
  max_tokens: 143
  recipe: overflow
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is b [2,157 characters left out]  blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. Write a very long story about a dragon."}],"stream":false,"options":{"num_predict":19,"temperature":0},"truncate":false}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"the input length exceeds the context length"}'
version: 1
