metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-decoder-prompt
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: 'vllm 0.36.0: vllm/v1/engine/input_processor.py (The numbers are examples.)'
  why: The prompt is over the window once images become tokens. The advice mentions the number of images, which is not the
    limit.
  expected: [context_overflow]
  model: gpt-4o-5c78
  max_tokens: 642
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5c78","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":642}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The decoder prompt (length 5000) is longer than the maximum model length of 4096. Make
        sure that `max_model_len` is no smaller than the number of text tokens plus multimodal tokens. For image inputs, the
        number of image tokens depends on the number of images, and possibly their aspect ratios as well.", "type": "BadRequestError",
        "param": null, "code": 400}}'
version: 1
