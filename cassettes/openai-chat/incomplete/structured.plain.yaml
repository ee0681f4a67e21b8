# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  needs: [structured_output]
  model: gpt-4o-101f
  max_tokens: 777
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-101f","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":777}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0e722e42c85d00209ab47521", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-101f-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "{\"title\": \"The harbour\", \"summary\": \"Calm
        water and", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "content_filter"}], "usage": {"prompt_tokens":
        21, "completion_tokens": 14, "total_tokens": 35}}'
version: 1
