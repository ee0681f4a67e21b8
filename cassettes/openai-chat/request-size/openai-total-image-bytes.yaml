metadata:
  format: 1
  id: openai-chat/request-size/openai-total-image-bytes
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: 'https://github.com/open-webui/open-webui/issues/26967 (title); status unattributed, from public GitHub files: two
    measurement reports (The envelope is a stand-in, and the status may be one. The endpoint was not stated.)'
  why: All the images together weigh too much. It is a limit on bytes, though the status is 400.
  expected: [request_size]
  needs: [images]
  model: gpt-4o-5904
  max_tokens: 721
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5904","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":721}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Total image size is 50.56MB, which exceeds the allowed limit of 50MB.", "type": "invalid_request_error",
        "param": null, "code": null}}'
version: 1
