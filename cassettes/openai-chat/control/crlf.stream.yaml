# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/crlf
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Server-sent events may end their lines with CRLF, and some servers do.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-4918
  max_tokens: 612
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4918","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":612,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-7947353e9caf4cf1badab1a4\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"\
        model\":\"gpt-4o-4918-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"\
        refusal\":null},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\":\"\
        fp_0c8d6adc05\",\"usage\":null,\"obfuscation\":\"2d7\"}\r\n\r\ndata: {\"id\":\"chatcmpl-7947353e9caf4cf1badab1a4\"\
        ,\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-4918-2024-08-06\",\"choices\":[{\"\
        index\":0,\"delta\":{\"content\":\"The harbour is calm\"},\"logprobs\":null,\"finish_reason\":null}],\"service_tier\"\
        :\"default\",\"system_fingerprint\":\"fp_0c8d6adc05\",\"usage\":null,\"obfuscation\":\"e7cb\"}\r\n\r\ndata: {\"id\"\
        :\"chatcmpl-7947353e9caf4cf1badab1a4\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-4918-2024-08-06\"\
        ,\"choices\":[{\"index\":0,\"delta\":{\"content\":\", and the fishing b\"},\"logprobs\":null,\"finish_reason\":null}],\"\
        service_tier\":\"default\",\"system_fingerprint\":\"fp_0c8d6adc05\",\"usage\":null,\"obfuscation\":\"14361\"}\r\n\r\
        \ndata: {\"id\":\"chatcmpl-7947353e9caf4cf1badab1a4\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"\
        model\":\"gpt-4o-4918-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"oats are coming in.\"},\"logprobs\"\
        :null,\"finish_reason\":null}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_0c8d6adc05\",\"usage\":null,\"\
        obfuscation\":\"aeb91d\"}\r\n\r\ndata: {\"id\":\"chatcmpl-7947353e9caf4cf1badab1a4\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-4918-2024-08-06\",\"choices\":[{\"index\":0,\"delta\":{},\"logprobs\":null,\"\
        finish_reason\":\"stop\"}],\"service_tier\":\"default\",\"system_fingerprint\":\"fp_0c8d6adc05\",\"usage\":null,\"\
        obfuscation\":\"d2af8e2\"}\r\n\r\ndata: {\"id\":\"chatcmpl-7947353e9caf4cf1badab1a4\",\"object\":\"chat.completion.chunk\"\
        ,\"created\":1767225600,\"model\":\"gpt-4o-4918-2024-08-06\",\"choices\":[],\"usage\":{\"prompt_tokens\":90,\"completion_tokens\"\
        :32,\"total_tokens\":122,\"prompt_tokens_details\":{\"cached_tokens\":0,\"audio_tokens\":0},\"completion_tokens_details\"\
        :{\"reasoning_tokens\":0,\"audio_tokens\":0,\"accepted_prediction_tokens\":0,\"rejected_prediction_tokens\":0}},\"\
        service_tier\":\"default\",\"system_fingerprint\":\"fp_0c8d6adc05\",\"obfuscation\":\"1ac91b85\"}\r\n\r\ndata: [DONE]\r\
        \n\r\n"
    chunks: [352, 338, 339, 340, 312, 501, 16]
version: 1
