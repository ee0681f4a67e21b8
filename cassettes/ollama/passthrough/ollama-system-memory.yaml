metadata:
  format: 1
  id: ollama/passthrough/ollama-system-memory
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: https://github.com/continuedev/continue/issues/12795 (The envelope is a stand-in, and the status may be one.)
  why: The model does not fit the machine's memory. That is not the prompt failing to fit the window.
  expected: [passthrough]
  kinds: [server]
  model: llama3.2-97dc
  max_tokens: 183
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-97dc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":183}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "model requires more system memory (7.5 GiB) than is available (5.2 GiB)"}'
version: 1
