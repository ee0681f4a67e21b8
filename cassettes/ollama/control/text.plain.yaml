# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/text
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: llama3.2:3b-23e1
  max_tokens: 438
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-23e1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":438}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"model": "llama3.2:3b-23e1", "created_at": "2026-01-01T00:00:00Z", "message": {"role": "assistant", "content":
        "The harbour is calm, and the fishing boats are coming in."}, "done": true, "done_reason": "stop", "prompt_eval_count":
        21, "eval_count": 14, "total_duration": 250000000, "load_duration": 250000000, "prompt_eval_duration": 250000000,
        "eval_duration": 250000000}'
version: 1
