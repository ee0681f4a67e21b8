metadata:
  format: 1
  id: openai-chat/incomplete/azure-prompt-filtered
  protocol: openai-chat
  provider: azure
  level: disputed
  provenance: transcribed
  source: https://github.com/tatsu-lab/alpaca_eval/issues/430
  why: Azure's filter stopped the prompt before the model saw it. The error's type is null.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-e014
  max_tokens: 298
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e014","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":298}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The response was filtered due to the prompt triggering Azure OpenAI''s content management
        policy. Please modify your prompt and retry. To learn more about our content filtering policies please read our documentation:
        https://go.microsoft.com/fwlink/?linkid=2198766", "type": null, "param": "prompt", "code": "content_filter", "status":
        400, "innererror": {"code": "ResponsibleAIPolicyViolation", "content_filter_result": {"hate": {"filtered": false,
        "severity": "safe"}, "jailbreak": {"filtered": false, "detected": false}, "self_harm": {"filtered": false, "severity":
        "safe"}, "sexual": {"filtered": true, "severity": "medium"}, "violence": {"filtered": false, "severity": "safe"}}}}}'
version: 1
