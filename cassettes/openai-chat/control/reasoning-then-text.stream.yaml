# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/reasoning-then-text
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/deepseek/raw_stream_capture_matrix/stream_reasoning_raw_round_trips_terminal_type.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a8fb
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a8fb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":809,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"","role":"assistant"},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"The question is about"},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":null,"reasoning_content":" a harbour, so one pl"},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":null,"reasoning_content":"ain sentence will do."},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm","reasoning_content":null},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b","reasoning_content":null},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in.","reasoning_content":null},"logprobs":null,"finish_reason":null}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":null}

        data: {"id":"chatcmpl-530549a030b63755bd739777","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-a8fb-2024-08-06","choices":[{"index":0,"delta":{"content":"","reasoning_content":null},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"57d8951ce6d3693a437d1ebc","usage":{"prompt_tokens":82,"completion_tokens":44,"total_tokens":126,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":82,"completion_tokens_details":{"reasoning_tokens":22}}}

        data: [DONE]

    chunks: [326, 328, 328, 328, 326, 326, 326, 521, 14]
version: 1
