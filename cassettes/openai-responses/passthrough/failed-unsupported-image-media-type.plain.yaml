# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/failed-unsupported-image-media-type
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response_error.py (the code; the message is a stand-in)
  why: One image cannot be used. The number of images and the size of the request are not at fault.
  expected: [passthrough]
  provider_reasons: [unsupported_image_media_type]
  universal: true
  needs: [images]
  model: gpt-4o-dffc
  max_tokens: 487
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-dffc","input":[{"role":"user","content":[{"type":"input_text","text":"Describe these pictures
      of the harbour."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"}]}],"max_output_tokens":487}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_8bcc381288a24cdab215a7b3", "object": "response", "created_at": 1767225600, "status": "failed",
        "error": {"code": "unsupported_image_media_type", "message": "The request failed: unsupported image media type."},
        "incomplete_details": null, "model": "gpt-4o-dffc-2024-08-06", "output": [], "parallel_tool_calls": true, "tool_choice":
        "auto", "tools": [], "usage": null}'
version: 1
