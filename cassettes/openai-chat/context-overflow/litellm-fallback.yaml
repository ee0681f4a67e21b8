metadata:
  format: 1
  id: openai-chat/context-overflow/litellm-fallback
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: transcribed
  source: https://github.com/OpenHands/OpenHands/issues/5350
  why: The proxy tells the story of every attempt in one message. The first failed for another cause, and the fallback overflowed.
  expected: [context_overflow]
  model: gpt-4o-365d
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-365d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":889}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "litellm.BadRequestError: BedrockException - {\"message\":\"messages.32.content: Conversation
        blocks and tool result blocks cannot be provided in the same turn.\"}\n. Enable ''litellm.modify_params=True'' (for
        PROXY do: `litellm_settings::modify_params: True`) to insert a dummy assistant message and fix this error.\nReceived
        Model Group=claude-3-5-sonnet-20241022\nAvailable Model Group Fallbacks=[''anthropic/claude-3-5-sonnet-20241022'']\nError
        doing the fallback: litellm.BadRequestError: litellm.ContextWindowExceededError: AnthropicError - {\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"prompt
        is too long: 209303 tokens > 200000 maximum\"}}\nReceived Model Group=anthropic/claude-3-5-sonnet-20241022\nAvailable
        Model Group Fallbacks=None\nError doing the fallback: litellm.BadRequestError: litellm.ContextWindowExceededError:
        AnthropicError - {\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"prompt is too long:
        209303 tokens > 200000 maximum\"}}", "type": null, "param": null, "code": "400"}}'
version: 1
