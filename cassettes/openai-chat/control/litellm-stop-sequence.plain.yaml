metadata:
  format: 1
  id: openai-chat/control/litellm-stop-sequence
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-da29
  max_tokens: 278
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"max_tokens":128,"stop":[" time"]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-iHHZ4mVLd9wIFqRmZIYZEAnFtPUFbtII","created":1798916309,"model":"smol","object":"chat.completion","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Once
        upon a","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":4,"prompt_tokens":27,"total_tokens":31,"prompt_tokens_details":{"cached_tokens":1}},"timings":{"cache_n":1,"prompt_n":26,"prompt_ms":617.092,"prompt_per_token_ms":23.73430769230769,"prompt_per_second":42.133101709307525,"predicted_n":4,"predicted_ms":122.464,"predicted_per_token_ms":30.616,"predicted_per_second":32.66266004703423}}'
version: 1
