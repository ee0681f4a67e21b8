metadata:
  format: 1
  id: anthropic/image-count/anthropic-many-images-pixels
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: https://github.com/langgenius/dify/issues/11177 (The envelope is a stand-in, and the status may be one.)
  why: The pixel rule for requests with many images, in its earlier spelling.
  expected: [image_count, passthrough]
  kinds: [bad_request]
  needs: [images]
  model: claude-sonnet-4-5-0658
  max_tokens: 447
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-0658","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures
      of the harbour."},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_tokens":447}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "messages.38.content.1.image.source.base64.data:
        At least one of the image dimensions exceeds max allowed size for many-images requests: 2000 pixels"}}'
version: 1
