metadata:
  format: 1
  id: anthropic/passthrough/anthropic-one-image-bytes
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/gptme/gptme/issues/185
  why: A single image weighs too much. That is a size, but not the request's, and it is no overflow.
  expected: [passthrough, request_size]
  kinds: [bad_request]
  needs: [images]
  model: claude-sonnet-4-5-9944
  max_tokens: 604
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9944","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures
      of the harbour."},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_tokens":604}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "messages.58.content.2.image.source.base64:
        image exceeds 5 MB maximum: 6500712 bytes > 5242880 bytes"}}'
version: 1
