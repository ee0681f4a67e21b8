metadata:
  format: 1
  id: bedrock/image-count/bedrock-too-many-images
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/boto/boto3/issues/4632 (The envelope is a stand-in, and the status may be one.)
  why: The model's own wording of its cap on images.
  expected: [image_count]
  needs: [images]
  model: anthropic.claude-sonnet-4-5-128e-v1:0
  max_tokens: 647
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-128e-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe these pictures of the harbour."},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}}]}],"inferenceConfig":{"maxTokens":647}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "The model returned the following errors: messages: too many images: image_count > 20"}'
version: 1
