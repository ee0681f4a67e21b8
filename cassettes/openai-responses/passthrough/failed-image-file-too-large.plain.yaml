# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/failed-image-file-too-large
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response_error.py (the code; the message is a stand-in)
  why: A single image is too large. Dropping its turn would help, but the request as a whole is not at fault.
  expected: [passthrough, request_size]
  provider_reasons: [image_file_too_large]
  universal: true
  needs: [images]
  model: gpt-4o-6b9c
  max_tokens: 823
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6b9c","input":[{"role":"user","content":[{"type":"input_text","text":"Describe these pictures
      of the harbour."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"}]}],"max_output_tokens":823}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_b7465cde7abade3c6ca13fed", "object": "response", "created_at": 1767225600, "status": "failed",
        "error": {"code": "image_file_too_large", "message": "The request failed: image file too large."}, "incomplete_details":
        null, "model": "gpt-4o-6b9c-2024-08-06", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools":
        [], "usage": null}'
version: 1
