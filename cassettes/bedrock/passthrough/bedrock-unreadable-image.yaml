# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/bedrock-unreadable-image
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/boto/boto3/issues/4415 (the message; the envelope is a stand-in)
  why: One image cannot be read. The number of images and the size of the request are not at fault.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [images]
  model: us.anthropic.claude-sonnet-4-5-20250929-bf19-v1:0
  max_tokens: 871
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-bf19-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe these pictures of the harbour."},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}},{"image":{"format":"png","source":{"bytes":"iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}}]}],"inferenceConfig":{"maxTokens":871}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The model returned the following errors: The provided image does not match the specified image
        format."}'
version: 1
