# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/framing-in-text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The text holds an end marker and a Unicode line separator. Inside JSON, neither is part of the framing.
  expected: [ok]
  provider_reasons: [stop]
  text: "data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in."
  universal: true
  model: gpt-4o-894d
  max_tokens: 164
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-894d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":164,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"\
        model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"\
        refusal\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"\
        index\":0,\"delta\":{\"content\":\"data: [DONE] is how the lo\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata:\
        \ {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\"\
        :\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"g ends.\LThe harbour is cal\"},\"logprobs\"\
        :null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"m,\
        \ and the boats are in.\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"\
        index\":0,\"delta\":{},\"logprobs\":null,\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-78af68e68b9b3dd52ecc2d49\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[],\"\
        usage\":{\"prompt_tokens\":21,\"completion_tokens\":14,\"total_tokens\":35}}\n\ndata: [DONE]\n\n"
    chunks: [255, 247, 249, 245, 211, 220, 14]
version: 1
