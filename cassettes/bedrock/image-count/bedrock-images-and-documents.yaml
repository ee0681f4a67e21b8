metadata:
  format: 1
  id: bedrock/image-count/bedrock-images-and-documents
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/cline/cline/issues/1844; https://github.com/boto/boto3/issues/4632 (The envelope is a stand-in,
    and the status may be one.)
  why: Images and documents share one cap. It is a count, not an overflow of tokens.
  expected: [image_count]
  needs: [images]
  model: anthropic.claude-sonnet-4-5-0a7c-v1:0
  max_tokens: 103
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-0a7c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe these pictures of the harbour."},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}}]}],"inferenceConfig":{"maxTokens":103}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "too many images and documents: 21 + 0 > 20"}'
version: 1
