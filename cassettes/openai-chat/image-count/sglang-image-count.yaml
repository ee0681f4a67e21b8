metadata:
  format: 1
  id: openai-chat/image-count/sglang-image-count
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: transcribed
  source: 'sglang 1.0.1: sglang/srt/managers/tokenizer_manager.py (The numbers are examples.)'
  why: The request holds one image more than the server allows.
  expected: [image_count]
  needs: [images]
  model: gpt-4o-559b
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-559b","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":402}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Image count 5 exceeds limit 4 per request.", "type": "BadRequest", "param":
        null, "code": 400}'
version: 1
