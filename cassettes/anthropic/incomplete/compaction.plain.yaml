# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/compaction
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/beta/beta_stop_reason.py
  why: The server has summarised the history and paused. Go on, or raise; no further compaction is needed.
  expected: [incomplete, ok]
  provider_reasons: [compaction]
  resumable: true
  universal: true
  model: claude-sonnet-4-5-28af
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-28af","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":843}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_347bed3774c6901332c24057","type":"message","role":"assistant","model":"claude-sonnet-4-5-28af-20250929","content":[{"type":"compaction","content":"The
        user asked about a harbour."}],"stop_reason":"compaction","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":14,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}'
version: 1
