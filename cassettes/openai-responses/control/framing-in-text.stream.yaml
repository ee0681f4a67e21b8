# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/framing-in-text
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The text holds an end marker and a Unicode line separator. Inside JSON, neither is part of the framing.
  expected: [ok]
  provider_reasons: [completed]
  text: "data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in."
  universal: true
  model: gpt-4o-aace
  max_tokens: 622
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-aace","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":622,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_11316417a861b91150a45d7d\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-aace-2024-08-06\",\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"\
        tools\":[],\"usage\":null},\"sequence_number\":0}\n\nevent: response.in_progress\ndata: {\"type\":\"response.in_progress\"\
        ,\"response\":{\"id\":\"resp_11316417a861b91150a45d7d\",\"object\":\"response\",\"created_at\":1767225600,\"status\"\
        :\"in_progress\",\"error\":null,\"incomplete_details\":null,\"model\":\"gpt-4o-aace-2024-08-06\",\"output\":[],\"\
        parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null},\"sequence_number\":1}\n\nevent:\
        \ response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"id\":\"msg_3a815a092171ca61c564c812\"\
        ,\"type\":\"message\",\"status\":\"in_progress\",\"role\":\"assistant\",\"content\":[]},\"output_index\":0,\"sequence_number\"\
        :2}\n\nevent: response.content_part.added\ndata: {\"type\":\"response.content_part.added\",\"item_id\":\"msg_3a815a092171ca61c564c812\"\
        ,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\"},\"output_index\"\
        :0,\"sequence_number\":3}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"\
        item_id\":\"msg_3a815a092171ca61c564c812\",\"content_index\":0,\"logprobs\":[],\"delta\":\"data: [DONE] is how the\
        \ lo\",\"output_index\":0,\"sequence_number\":4}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_3a815a092171ca61c564c812\",\"content_index\":0,\"logprobs\":[],\"delta\":\"g ends.\LThe harbour\
        \ is cal\",\"output_index\":0,\"sequence_number\":5}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_3a815a092171ca61c564c812\",\"content_index\":0,\"logprobs\":[],\"delta\":\"m, and the boats are\
        \ in.\",\"output_index\":0,\"sequence_number\":6}\n\nevent: response.output_text.done\ndata: {\"type\":\"response.output_text.done\"\
        ,\"item_id\":\"msg_3a815a092171ca61c564c812\",\"content_index\":0,\"logprobs\":[],\"text\":\"data: [DONE] is how the\
        \ log ends.\LThe harbour is calm, and the boats are in.\",\"output_index\":0,\"sequence_number\":7}\n\nevent: response.content_part.done\n\
        data: {\"type\":\"response.content_part.done\",\"item_id\":\"msg_3a815a092171ca61c564c812\",\"content_index\":0,\"\
        part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"data: [DONE] is how the log ends.\L\
        The harbour is calm, and the boats are in.\"},\"output_index\":0,\"sequence_number\":8}\n\nevent: response.output_item.done\n\
        data: {\"type\":\"response.output_item.done\",\"item\":{\"id\":\"msg_3a815a092171ca61c564c812\",\"type\":\"message\"\
        ,\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\"\
        :[],\"text\":\"data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in.\"}]},\"output_index\"\
        :0,\"sequence_number\":9}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\"\
        :\"resp_11316417a861b91150a45d7d\",\"object\":\"response\",\"created_at\":1767225600,\"status\":\"completed\",\"error\"\
        :null,\"incomplete_details\":null,\"model\":\"gpt-4o-aace-2024-08-06\",\"output\":[{\"id\":\"msg_3a815a092171ca61c564c812\"\
        ,\"type\":\"message\",\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\"\
        :[],\"logprobs\":[],\"text\":\"data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in.\"}]}],\"\
        parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":21,\"output_tokens\"\
        :14,\"total_tokens\":35,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":0},\"output_tokens_details\"\
        :{\"reasoning_tokens\":0}}},\"sequence_number\":10}\n\n"
    chunks: [352, 360, 233, 248, 226, 228, 224, 275, 324, 370, 768]
version: 1
