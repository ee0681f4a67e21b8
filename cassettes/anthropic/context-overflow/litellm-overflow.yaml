metadata:
  format: 1
  id: anthropic/context-overflow/litellm-overflow
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The prompt is longer than the context window.
  expected: [context_overflow]
  model: smol-df87
  max_tokens: 206
  recipe: overflow
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"The sky is blue. The sky is blue.
      The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue.
      The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is b [2,157 characters
      left out]  blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue.
      The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. Write a very long
      story about a dragon."}]}],"max_tokens":19}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.ContextWindowExceededError: litellm.BadRequestError:
        ContextWindowExceededError: OpenAIException - request (788 tokens) exceeds the available context size (512 tokens),
        try increasing it\nmodel=smol. context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback'' -
        https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM: model group ''smol'' failed with the error above. No fallback
        was attempted.","provider_specific_fields":{"n_prompt_tokens":788,"n_ctx":512}}}'
version: 1
