# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/guardrail-intervened
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_provider_data/guardrail_trace_survives_into_raw_completion.yaml
  why: A guardrail put its stock message where the answer would be. Only the reason tells it from the model's text.
  expected: [incomplete]
  provider_reasons: [guardrail_intervened]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-5168-v1:0
  max_tokens: 438
  deviation: The service leaves out an empty list that its model requires.
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5168-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":438}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"This assistant cannot discuss that subject."}]}},"stopReason":"guardrail_intervened","usage":{"inputTokens":0,"outputTokens":0,"totalTokens":0,"serverToolUsage":{}},"metrics":{"latencyMs":250},"trace":{"guardrail":{"actionReason":"Guardrail
        blocked.","inputAssessment":{"harbourrules":{"wordPolicy":{"customWords":[{"match":"harbour","action":"BLOCKED","detected":true}]}}}}}}'
version: 1
