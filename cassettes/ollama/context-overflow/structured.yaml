# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/context-overflow/structured
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: cassettes/ollama/context-overflow/ollama-overflow.yaml
  why: A request for an object often takes another path through an adapter, which must notice an overflow too.
  expected: [context_overflow]
  only_if_asked: no_truncation
  needs: [structured_output]
  model: qwen3-vl:8b-58a3
  max_tokens: 698
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-58a3","messages":[{"role":"user","content":"Give a title and a summary for a note about the
      harbour."}],"stream":false,"options":{"num_predict":698}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "the input length exceeds the context length"}'
version: 1
