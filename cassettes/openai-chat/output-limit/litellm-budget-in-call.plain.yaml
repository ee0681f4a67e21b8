metadata:
  format: 1
  id: openai-chat/output-limit/litellm-budget-in-call
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [length]
  needs: [tools]
  model: smol-5ce2
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"role":"assistant","content":null,"tool_calls":[{"id":"example00","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"}}]},{"role":"tool","tool_call_id":"example00","content":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"role":"assistant","content":null,"tool_calls":[{"id":"example01","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_tokens":31,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4MqMDmT0ZtYX4zpSpToU4VIS37vLIDZQ","created":1798916316,"model":"smol","object":"chat.completion","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"length","index":0,"message":{"content":"","role":"assistant","tool_calls":[{"function":{"arguments":"{\"content\":
        \"}}</tool_call>","name":"write_file"},"id":"NmweRn8Fvcc5TtvZtZvxXPz9xUbnCkRr","type":"function"}]},"provider_specific_fields":{}}],"usage":{"completion_tokens":31,"prompt_tokens":307,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":1}},"timings":{"cache_n":1,"prompt_n":306,"prompt_ms":2456.726,"prompt_per_token_ms":8.028516339869281,"prompt_per_second":124.55601479367255,"predicted_n":31,"predicted_ms":3164.472,"predicted_per_token_ms":102.07974193548388,"predicted_per_second":9.796263010069293}}'
version: 1
