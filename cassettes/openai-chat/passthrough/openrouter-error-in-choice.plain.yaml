metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-error-in-choice
  protocol: openai-chat
  provider: openrouter
  level: disputed
  provenance: transcribed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
  why: The upstream failed midway, and the error sits inside the choice of a 200 body. The SDK returns it as a reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  provider_reasons: [error]
  model: gpt-4o-662a
  max_tokens: 497
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-662a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":497}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0ac4b9d848a82387dff8024e","object":"chat.completion","created":1767225600,"model":"gpt-4o-662a","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour lies below the old town, where the first","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"error","error":{"code":502,"message":"Provider
        disconnected mid-stream","metadata":{"error_type":"provider_unavailable"}}}],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}'
version: 1
