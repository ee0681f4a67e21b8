metadata:
  format: 1
  id: anthropic/passthrough/anthropic-pdf-pages
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/warpdotdev/warp/issues/8114
  why: A document has too many pages. Dropping it would help, but it is no overflow.
  expected: [passthrough, image_count, request_size]
  kinds: [bad_request]
  needs: [images]
  model: claude-sonnet-4-5-6d73
  max_tokens: 586
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-6d73","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures
      of the harbour."},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_tokens":586}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "messages.4.content.0.pdf.source.base64.data:
        A maximum of 100 PDF pages may be provided."}}'
version: 1
