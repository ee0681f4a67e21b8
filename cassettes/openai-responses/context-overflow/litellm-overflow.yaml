metadata:
  format: 1
  id: openai-responses/context-overflow/litellm-overflow
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The prompt is longer than the context window.
  expected: [context_overflow]
  model: smol-f8d3
  max_tokens: 96
  recipe: overflow
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"The sky is blue. The sky is blue. The sky is blue. The sky is
      blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is b [2,157 characters left out]  blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. The sky
      is blue. The sky is blue. The sky is blue. The sky is blue. The sky is blue. Write a very long story about a dragon."}],"max_output_tokens":19}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ContextWindowExceededError: litellm.BadRequestError: ContextWindowExceededError:
        OpenAIException - request (788 tokens) exceeds the available context size (512 tokens), try increasing it\nmodel=smol.
        context_window_fallbacks=None. fallbacks=None.\n\nSet ''context_window_fallback'' - https://docs.litellm.ai/docs/routing#fallbacks\n\nLiteLLM:
        model group ''smol'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"400","provider_specific_fields":{"n_prompt_tokens":788,"n_ctx":512}}}'
version: 1
