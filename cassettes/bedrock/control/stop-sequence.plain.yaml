# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/stop-sequence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: The model reached a sequence at which the caller asked it to stop, which is a normal end.
  expected: [ok]
  provider_reasons: [stop_sequence]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: anthropic.claude-sonnet-4-5-a1cc-v1:0
  max_tokens: 903
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-a1cc-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":903,"stopSequences":["END"]}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output": {"message": {"role": "assistant", "content": [{"text": "The harbour is calm, and the fishing boats
        are coming in."}]}}, "stopReason": "stop_sequence", "usage": {"inputTokens": 21, "outputTokens": 14, "totalTokens":
        35}, "metrics": {"latencyMs": 250}}'
version: 1
