metadata:
  format: 1
  id: anthropic/image-count/anthropic-many-image-pixels
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/anthropics/claude-code/issues/49537
  why: The message faults one image's size, under a rule that only applies to requests with many images.
  expected: [image_count, passthrough]
  kinds: [bad_request]
  needs: [images]
  model: claude-sonnet-4-5-e717
  max_tokens: 301
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-e717","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures
      of the harbour."},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_tokens":301}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "messages.108.content.3.image.source.base64.data:
        At least one of the image dimensions exceed max allowed size for many-image requests: 2000 pixels"}, "request_id":
        "req_REDACTED"}'
version: 1
