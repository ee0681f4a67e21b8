# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/proxy-max-tokens
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: 'stirrup 0.2.1: stirrup/clients/chat_completions_client.py (secondhand: a client accepts the word)'
  why: A relay left the upstream's word for a spent budget as it was.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: gpt-4o-372f
  max_tokens: 533
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-372f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":533,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"max_tokens"}]}

        data: {"id":"chatcmpl-996329076be57ec14c6dddf5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-372f-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":533,"total_tokens":554}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 217, 222, 14]
version: 1
