# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-unreadable-image
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/lumina-ai-inc/chunkr/issues/341
  why: One image cannot be read. The number of images and the size of the request are not at fault.
  expected: [passthrough]
  kinds: [bad_request]
  needs: [images]
  model: gpt-4o-9855
  max_tokens: 867
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9855","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":867}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Provider returned error", "code": 400, "metadata": {"raw": {"error": {"code": 400, "message":
        "Provided image is not valid.", "status": "INVALID_ARGUMENT"}}, "provider_name": "Google"}}}'
version: 1
