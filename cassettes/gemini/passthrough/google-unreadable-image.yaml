# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/google-unreadable-image
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: https://github.com/AmberSahdev/Open-Interface/issues/64 (the message; the envelope is a stand-in)
  why: One image cannot be read. The number of images and the size of the request are not at fault.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [images]
  model: gemini-2.5-flash-9472
  max_tokens: 971
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9472:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe these pictures of the harbour."},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"generationConfig":{"maxOutputTokens":971}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Provided image is not valid", "status": "INVALID_ARGUMENT"}}'
version: 1
