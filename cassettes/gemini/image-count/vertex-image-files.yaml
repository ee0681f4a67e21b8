metadata:
  format: 1
  id: gemini/image-count/vertex-image-files
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: https://github.com/google-gemini/gemini-cli/issues/27724 (the same sentence about video files; the form for images
    is secondhand and unattributed, from a client on GitHub)
  why: The images are counted as files, and no word says "too many".
  expected: [image_count]
  needs: [images]
  model: gemini-2.5-flash-c4a6
  max_tokens: 956
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-c4a6:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe these pictures of the harbour."},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"generationConfig":{"maxOutputTokens":956}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Unable to submit request because it has 3001 image files but the model
        only supports up to 3000.", "status": "INVALID_ARGUMENT"}}'
version: 1
