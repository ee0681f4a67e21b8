metadata:
  format: 1
  id: ollama/control/ollama-stop-sequence
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-9549
  max_tokens: 525
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"stream":false,"options":{"num_predict":128,"stop":[" time"],"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"smol","created_at":"2027-01-02T19:01:26.022888731Z","message":{"role":"assistant","content":"Once
        upon a"},"done":true,"done_reason":"stop","total_duration":266977337,"load_duration":70950998,"prompt_eval_count":27,"prompt_eval_duration":110450269,"eval_count":4,"eval_duration":74138109}'
version: 1
