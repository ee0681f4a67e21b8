# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/stop-sequence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The model reached a sequence at which the caller asked it to stop, which is a normal end.
  expected: [ok]
  provider_reasons: [stop_sequence]
  text: The harbour is calm, and the fishing boats are coming in.
  only_if_asked: stop_sequences
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-a1cc-v1:0
  max_tokens: 903
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a1cc-v1%3A0/converse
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
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour is calm, and the fishing boats are
        coming in."}]}},"stopReason":"stop_sequence","usage":{"inputTokens":53,"outputTokens":27,"totalTokens":80,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
