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
      upon a time\"."}],"stream":true,"options":{"num_predict":128,"stop":[" time"],"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:01:26.125286478Z","message":{"role":"assistant","content":"Once"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.165468617Z","message":{"role":"assistant","content":" upon"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.186813527Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.209678652Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":181191274,"load_duration":62562853,"prompt_eval_count":27,"prompt_eval_duration":28318305,"eval_count":4,"eval_duration":75031081}
    chunks: [124, 125, 122, 287]
version: 1
