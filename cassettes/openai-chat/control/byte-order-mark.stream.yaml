# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/byte-order-mark
  protocol: openai-chat
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/openai/openai-python/pull/3819 (the SDK loses the event; no server is named); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Server-sent events may start with a byte-order mark. It must not cost the first event.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-ddf6
  max_tokens: 859
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ddf6","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":859,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "\uFEFFdata: {\"id\":\"chatcmpl-81cc4bf59f58fec3d11eee8e\",\"object\":\"chat.completion.chunk\",\"created\"\
        :1767225600,\"model\":\"gpt-4o-ddf6-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"The harbour is\
        \ calm\"},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_2fff607d59\"\
        ,\"usage\":null,\"obfuscation\":\"8c96\"}\n\ndata: {\"id\":\"chatcmpl-81cc4bf59f58fec3d11eee8e\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-ddf6-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\",\
        \ and the fishing b\"},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\"\
        :\"fp_2fff607d59\",\"usage\":null,\"obfuscation\":\"123ca\"}\n\ndata: {\"id\":\"chatcmpl-81cc4bf59f58fec3d11eee8e\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-ddf6-2024-08-06\",\"choices\":[{\"\
        index\":0,\"delta\":{\"content\":\"oats are coming in.\"},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\"\
        :\"default\",\"system_fingerprint\":\"fp_2fff607d59\",\"usage\":null,\"obfuscation\":\"0e6de9\"}\n\ndata: {\"id\"\
        :\"chatcmpl-81cc4bf59f58fec3d11eee8e\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-ddf6-2024-08-06\"\
        ,\"choices\":[{\"index\":0,\"delta\":{},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"service_tier\":\"default\"\
        ,\"system_fingerprint\":\"fp_2fff607d59\",\"usage\":null,\"obfuscation\":\"ba06973\"}\n\ndata: {\"id\":\"chatcmpl-81cc4bf59f58fec3d11eee8e\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-ddf6-2024-08-06\",\"choices\":[],\"\
        usage\":{\"prompt_tokens\":91,\"completion_tokens\":20,\"total_tokens\":111,\"prompt_tokens_details\":{\"cached_tokens\"\
        :0,\"audio_tokens\":0},\"completion_tokens_details\":{\"reasoning_tokens\":0,\"audio_tokens\":0,\"accepted_prediction_tokens\"\
        :0,\"rejected_prediction_tokens\":0}},\"service_tier\":\"default\",\"system_fingerprint\":\"fp_2fff607d59\",\"obfuscation\"\
        :\"c192211d\"}\n\ndata: [DONE]\n\n"
    chunks: [339, 337, 338, 310, 499, 14]
version: 1
