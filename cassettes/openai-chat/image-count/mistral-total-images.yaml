metadata:
  format: 1
  id: openai-chat/image-count/mistral-total-images
  protocol: openai-chat
  provider: mistral
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: quoted in ten files, several of them incident notes (The envelope is a
    stand-in, and the status may be one.)'
  why: The request holds more images than the model takes.
  expected: [image_count]
  needs: [images]
  model: gpt-4o-4af9
  max_tokens: 959
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4af9","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":959}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"message": "Total number of images exceeds the maximum allowed of 8."}'
version: 1
