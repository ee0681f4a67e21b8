# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/blocking_gpt_4o_mini_roomy_plain_one.yaml
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gpt-4o-98fd
  max_tokens: 562
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-98fd","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":562}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7cb444c067bf7487fcceabcc","object":"chat.completion","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in.","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"u'
    ending: dropped
version: 1
