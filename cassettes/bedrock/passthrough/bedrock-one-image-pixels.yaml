metadata:
  format: 1
  id: bedrock/passthrough/bedrock-one-image-pixels
  protocol: bedrock
  provider: bedrock
  level: disputed
  provenance: constructed
  source: https://github.com/aws-samples/video-semantic-search-with-aws-ai-ml-services/issues/4 (Seen on InvokeModel. The
    envelope is a stand-in.)
  why: One image has too many pixels, and the message holds a second status.
  expected: [passthrough, request_size]
  kinds: [bad_request]
  needs: [images]
  model: anthropic.claude-sonnet-4-5-b852-v1:0
  max_tokens: 907
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-b852-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe these pictures of the harbour."},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}}]}],"inferenceConfig":{"maxTokens":907}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "400 Bad Request: Image exceeds max pixels allowed."}'
version: 1
