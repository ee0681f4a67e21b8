# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [structured_output]
  model: gpt-4o-2d07
  max_tokens: 106
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2d07","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":106}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b96ba5509165b76e13dcb620", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-2d07-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "{\"title\": \"The harbour\", \"summary\": \"Calm
        water and", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "length"}], "usage": {"prompt_tokens":
        21, "completion_tokens": 106, "total_tokens": 127}}'
version: 1
