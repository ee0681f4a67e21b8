metadata:
  format: 1
  id: gemini/passthrough/vertex-video-files
  protocol: gemini
  provider: vertex
  level: disputed
  provenance: constructed
  source: https://github.com/google-gemini/gemini-cli/issues/27724 (The envelope is a stand-in, and the status may be one.)
  why: It reads like the errors for tokens and for images, and counts videos.
  expected: [passthrough, image_count, request_size]
  kinds: [bad_request]
  needs: [images]
  model: gemini-2.5-flash-f553
  max_tokens: 491
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-f553:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe these pictures of the harbour."},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"generationConfig":{"maxOutputTokens":491}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Unable to submit request because it has 20 video files but the model only
        supports up to 10. Learn more: https://cloud.google.com/vertex-ai/generative-ai/docs/model-reference/gemini", "status":
        "INVALID_ARGUMENT"}}'
version: 1
