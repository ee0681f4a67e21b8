metadata:
  format: 1
  id: openai-responses/image-count/azure-max-images
  protocol: openai-responses
  provider: azure
  level: dialect
  provenance: transcribed
  source: https://github.com/anomalyco/opencode/issues/39677 (body); https://github.com/Azure/azure-rest-api-specs/issues/46145
    (endpoint and status)
  why: Too many images, with a null code, so the message has to decide.
  expected: [image_count]
  needs: [images]
  model: gpt-4o-b275
  max_tokens: 561
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b275","input":[{"role":"user","content":[{"type":"input_text","text":"Describe these pictures
      of the harbour."},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"},{"type":"input_image","image_url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII=","detail":"auto"}]}],"max_output_tokens":561}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Exceeded maximum number of images (50) allowed in the request.", "type": "invalid_request_error",
        "param": "input", "code": null}}'
version: 1
