metadata:
  format: 1
  id: openai-chat/image-count/fireworks-images-per-conversation
  protocol: openai-chat
  provider: fireworks
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: message in a plugin README, host and status in a separate measurement report
    (The wording is secondhand. The envelope is a stand-in, and the status may be one.)'
  why: The cap on images covers the whole conversation, so compaction cures it.
  expected: [image_count]
  needs: [images]
  model: gpt-4o-ff02
  max_tokens: 167
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ff02","messages":[{"role":"user","content":[{"type":"text","text":"Describe these pictures of
      the harbour."},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}},{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAAQUlEQVR42mNcdekDAy0BEwONwagFoxaMWsDAwEKMogANLjSRDTe+jcbBqAXDxwJGEbem0SAatWDUglELRi2gFAAA51sGiVcc6CgAAAAASUVORK5CYII="}}]}],"max_completion_tokens":167}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Too many images were provided, we currently limit the number of images per conversation
        to 30"}}'
version: 1
