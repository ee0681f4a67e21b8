# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/crlf
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py
  why: Server-sent events may end their lines with CRLF, and some servers do.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-793a
  max_tokens: 226
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-793a","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":226,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: response.created\r\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4e570953fc3aa7a51e90e3fe\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-793a-2024-08-06\",\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"\
        tools\":[],\"usage\":null},\"sequence_number\":0}\r\n\r\nevent: response.in_progress\r\ndata: {\"type\":\"response.in_progress\"\
        ,\"response\":{\"id\":\"resp_4e570953fc3aa7a51e90e3fe\",\"object\":\"response\",\"created_at\":1767225600,\"status\"\
        :\"in_progress\",\"error\":null,\"incomplete_details\":null,\"model\":\"gpt-4o-793a-2024-08-06\",\"output\":[],\"\
        parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null},\"sequence_number\":1}\r\n\r\nevent:\
        \ response.output_item.added\r\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"id\":\"msg_2bd1d96e8d8ad3e82b547bc9\"\
        ,\"type\":\"message\",\"status\":\"in_progress\",\"role\":\"assistant\",\"content\":[]},\"output_index\":0,\"sequence_number\"\
        :2}\r\n\r\nevent: response.content_part.added\r\ndata: {\"type\":\"response.content_part.added\",\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\"\
        ,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\"},\"output_index\"\
        :0,\"sequence_number\":3}\r\n\r\nevent: response.output_text.delta\r\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"content_index\":0,\"logprobs\":[],\"delta\":\"The harbour is calm\"\
        ,\"output_index\":0,\"sequence_number\":4}\r\n\r\nevent: response.output_text.delta\r\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"content_index\":0,\"logprobs\":[],\"delta\":\", and the fishing b\"\
        ,\"output_index\":0,\"sequence_number\":5}\r\n\r\nevent: response.output_text.delta\r\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"content_index\":0,\"logprobs\":[],\"delta\":\"oats are coming in.\"\
        ,\"output_index\":0,\"sequence_number\":6}\r\n\r\nevent: response.output_text.done\r\ndata: {\"type\":\"response.output_text.done\"\
        ,\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"content_index\":0,\"logprobs\":[],\"text\":\"The harbour is calm,\
        \ and the fishing boats are coming in.\",\"output_index\":0,\"sequence_number\":7}\r\n\r\nevent: response.content_part.done\r\
        \ndata: {\"type\":\"response.content_part.done\",\"item_id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"content_index\":0,\"\
        part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"The harbour is calm, and the fishing\
        \ boats are coming in.\"},\"output_index\":0,\"sequence_number\":8}\r\n\r\nevent: response.output_item.done\r\ndata:\
        \ {\"type\":\"response.output_item.done\",\"item\":{\"id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"type\":\"message\",\"\
        status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\"\
        :[],\"text\":\"The harbour is calm, and the fishing boats are coming in.\"}]},\"output_index\":0,\"sequence_number\"\
        :9}\r\n\r\nevent: response.completed\r\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4e570953fc3aa7a51e90e3fe\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"completed\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-793a-2024-08-06\",\"output\":[{\"id\":\"msg_2bd1d96e8d8ad3e82b547bc9\",\"type\":\"message\"\
        ,\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\"\
        :[],\"text\":\"The harbour is calm, and the fishing boats are coming in.\"}]}],\"parallel_tool_calls\":true,\"tool_choice\"\
        :\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":21,\"output_tokens\":14,\"total_tokens\":35,\"input_tokens_details\"\
        :{\"cached_tokens\":0,\"cache_write_tokens\":0},\"output_tokens_details\":{\"reasoning_tokens\":0}}},\"sequence_number\"\
        :10}\r\n\r\n"
    chunks: [355, 363, 236, 251, 222, 222, 222, 257, 306, 352, 750]
version: 1
