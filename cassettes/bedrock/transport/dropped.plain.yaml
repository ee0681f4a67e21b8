# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/transport/dropped
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-b8ca-v1:0
  max_tokens: 173
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-b8ca-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":173}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour is calm, and the fishing boats are
        coming in."}]}},"stop'
    ending: dropped
version: 1
