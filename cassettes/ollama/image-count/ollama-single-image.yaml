metadata:
  format: 1
  id: ollama/image-count/ollama-single-image
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/ollama/ollama/issues/9020
  why: A cap on images that comes with the status of a server error.
  expected: [image_count]
  needs: [images]
  model: llama3.2-930f
  max_tokens: 559
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-930f","messages":[{"role":"user","content":"Describe these pictures of the harbour.","images":["iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="]}],"stream":false,"options":{"num_predict":559}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "vision model only supports a single image per message"}'
version: 1
