metadata:
  format: 1
  id: anthropic/passthrough/anthropic-one-image-pixels
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/anthropics/claude-code/issues/4778
  why: A single image is too wide or too tall. Neither reason for compaction describes that, though dropping the image's turn
    cures it.
  expected: [passthrough, request_size]
  kinds: [bad_request]
  needs: [images]
  model: claude-sonnet-4-5-c94b
  max_tokens: 254
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-c94b","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures
      of the harbour."},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_tokens":254}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "messages.7.content.2.image.source.base64.data:
        At least one of the image dimensions exceed max allowed size: 8000 pixels"}}'
version: 1
