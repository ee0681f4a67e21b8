# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/framing-in-text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-d565870f4fc40da0595b1b94\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"\
        model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"\
        refusal\":null},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\":\"\
        fp_ca2f125e7d\",\"usage\":null,\"obfuscation\":\"585\"}\n\ndata: {\"id\":\"chatcmpl-d565870f4fc40da0595b1b94\",\"\
        object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\"\
        :0,\"delta\":{\"content\":\"data: [DONE] is how the lo\"},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\"\
        :\"default\",\"system_fingerprint\":\"fp_ca2f125e7d\",\"usage\":null,\"obfuscation\":\"c60e\"}\n\ndata: {\"id\":\"\
        chatcmpl-d565870f4fc40da0595b1b94\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\"\
        ,\"choices\":[{\"index\":0,\"delta\":{\"content\":\"g ends.\LThe harbour is cal\"},\"logprobs\":null,\"finish_reason\"\
        :null}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_ca2f125e7d\",\"usage\":null,\"obfuscation\":\"1dddc\"\
        }\n\ndata: {\"id\":\"chatcmpl-d565870f4fc40da0595b1b94\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"\
        model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"m, and the boats are in.\"},\"\
        logprobs\":null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_ca2f125e7d\",\"\
        usage\":null,\"obfuscation\":\"c72331\"}\n\ndata: {\"id\":\"chatcmpl-d565870f4fc40da0595b1b94\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{},\"logprobs\":null,\"\
        finish_reason\":\"stop\"}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_ca2f125e7d\",\"usage\":null,\"\
        obfuscation\":\"b67de3d\"}\n\ndata: {\"id\":\"chatcmpl-d565870f4fc40da0595b1b94\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-894d-2024-08-06\",\"choices\":[],\"usage\":{\"prompt_tokens\":52,\"completion_tokens\"\
        :28,\"total_tokens\":80,\"prompt_tokens_details\":{\"cached_tokens\":0,\"audio_tokens\":0},\"completion_tokens_details\"\
        :{\"reasoning_tokens\":0,\"audio_tokens\":0,\"accepted_prediction_tokens\":0,\"rejected_prediction_tokens\":0}},\"\
        service_tier\":\"default\",\"system_fingerprint\":\"fp_ca2f125e7d\",\"obfuscation\":\"cf44cd11\"}\n\ndata: [DONE]\n\
        \n"
    chunks: [350, 343, 346, 343, 310, 498, 14]
version: 1
