# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/context-overflow/proxy-in-stream
  protocol: ollama
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/nano-step/nano-brain/issues/208 (It was seen there on the embeddings endpoint.) (the wording;
    there it is an HTTP error)
  why: A gateway that has already sent status 200 can only relay an overflow as an event. It is the same error.
  expected: [context_overflow]
  model: llama3.2:3b-ddeb
  max_tokens: 156
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-ddeb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":156}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"error":"the input length exceeds the context length"}
version: 1
