# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/pause-turn
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The server paused its own tool loop. Send the turn back to go on, or raise.
  expected: [incomplete, ok]
  provider_reasons: [pause_turn]
  resumable: true
  universal: true
  model: claude-sonnet-4-5-80b8
  max_tokens: 732
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-80b8","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":732}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_d52b7dbd814edf6846bccd88","type":"message","role":"assistant","model":"claude-sonnet-4-5-80b8-20250929","content":[{"type":"server_tool_use","id":"srvtoolu_01","name":"web_search","input":{"query":"harbour"}}],"stop_reason":"pause_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":14,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}'
version: 1
