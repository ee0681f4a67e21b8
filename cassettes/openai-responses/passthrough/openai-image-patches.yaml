metadata:
  format: 1
  id: openai-responses/passthrough/openai-image-patches
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: https://github.com/Prism-Shadow/penguin-harness/issues/573 (The envelope is a stand-in, and the status may be one.
    The endpoint was not stated.)
  why: A single image is too large. Neither reason for compaction names that, though dropping its turn would help.
  expected: [passthrough, request_size]
  kinds: [bad_request]
  needs: [images]
  model: gpt-4o-df40
  max_tokens: 899
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-df40","input":[{"role":"user","content":[{"type":"input_text","text":"Describe these pictures
      of the harbour."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"}]}],"max_output_tokens":899}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The image you provided requires 53800 patches after processing, exceeding the limit
        of 30000. Please resize the image and try again.", "type": "invalid_request_error", "param": null, "code": "invalid_value"}}'
version: 1
