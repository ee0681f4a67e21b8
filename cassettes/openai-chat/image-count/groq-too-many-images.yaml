metadata:
  format: 1
  id: openai-chat/image-count/groq-too-many-images
  protocol: openai-chat
  provider: groq
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: identical pasted responses in four files'
  why: The model takes only a few images in one request.
  expected: [image_count]
  needs: [images]
  model: gpt-4o-f685
  max_tokens: 932
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f685","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":932}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Too many images provided.  This model supports up to 3 images", "type": "invalid_request_error"}}'
version: 1
