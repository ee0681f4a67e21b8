# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/quoted-error
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [stop]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: llama3.2:3b-da0e
  max_tokens: 619
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-da0e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":619}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-da0e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour log says: context_length_exceeded"},"done":false}
        {"model":"llama3.2:3b-da0e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":", prompt is too long, this model's maximum co"},"done":false}
        {"model":"llama3.2:3b-da0e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"ntext length is 8192 tokens, too many images."},"done":false}
        {"model":"llama3.2:3b-da0e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":21,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [167, 167, 167, 293]
version: 1
