# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/transport/dropped
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/eventstream.py
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  model: anthropic.claude-sonnet-4-5-b8ca-v1:0
  max_tokens: 173
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-b8ca-v1%3A0/converse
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
      string: '{"output": {"message": {"role": "assistant", "content": [{"text": "The harbour is calm, and the fishing boats
        are coming in."}]}'
    ending: dropped
version: 1
