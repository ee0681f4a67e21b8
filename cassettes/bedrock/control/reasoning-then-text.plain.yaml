# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/reasoning-then-text
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_thinking_part_anthropic.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-5f12-v1:0
  max_tokens: 838
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5f12-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":838}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"reasoningContent":{"reasoningText":{"text":"The question
        is about a harbour, so one plain sentence will do.","signature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}}},{"text":"The
        harbour is calm, and the fishing boats are coming in."}]}},"stopReason":"end_turn","usage":{"inputTokens":70,"outputTokens":36,"totalTokens":106,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
