metadata:
  format: 1
  id: openai-chat/incomplete/litellm-prompt-filtered
  protocol: openai-chat
  provider: litellm
  level: disputed
  provenance: constructed
  source: https://github.com/BerriAI/litellm/pull/16231 (The envelope is a stand-in, and the status may be one.)
  why: An upstream filter refused the prompt, and the proxy keeps that only as text.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-218c
  max_tokens: 812
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-218c","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":812}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "litellm.BadRequestError: litellm.ContentPolicyViolationError: litellm.ContentPolicyViolationError:
        AzureException - The response was filtered due to the prompt triggering Azure OpenAI''s content management policy.
        Please modify your prompt and retry. To learn more about our content filtering policies please read our documentation:
        https://go.microsoft.com/fwlink/?linkid=2198766\nmodel=azure/gpt-4o-new-test. content_policy_fallback=None. fallbacks=None.\n\nSet
        ''content_policy_fallback'' - https://docs.litellm.ai/docs/routing#fallbacks. Received Model Group=azure/gpt-4o-new-test\nAvailable
        Model Group Fallbacks=None", "type": null, "param": null, "code": "400"}}'
version: 1
