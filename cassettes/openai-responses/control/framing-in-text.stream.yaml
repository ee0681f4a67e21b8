# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/framing-in-text
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_089606de351d7629b1ece01b\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-aace-2024-08-06\",\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"\
        tools\":[],\"usage\":null,\"instructions\":null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\"\
        :null,\"prompt_cache_key\":null,\"safety_identifier\":null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\"\
        :0.0,\"metadata\":{},\"prompt_cache_retention\":\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\"\
        :null},\"store\":true,\"temperature\":1.0,\"top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\"\
        :{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\"\
        :0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"total_tokens\":0},\"web_search\":{\"num_requests\"\
        :0}},\"background\":false,\"completed_at\":null,\"max_output_tokens\":622,\"service_tier\":\"auto\",\"text\":{\"format\"\
        :{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\":0}\n\nevent: response.in_progress\ndata: {\"type\"\
        :\"response.in_progress\",\"response\":{\"id\":\"resp_089606de351d7629b1ece01b\",\"object\":\"response\",\"created_at\"\
        :1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\":null,\"model\":\"gpt-4o-aace-2024-08-06\"\
        ,\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null,\"instructions\"\
        :null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\":null,\"prompt_cache_key\":null,\"safety_identifier\"\
        :null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\":0.0,\"metadata\":{},\"prompt_cache_retention\"\
        :\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\":null},\"store\":true,\"temperature\":1.0,\"\
        top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\":{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\"\
        :{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\":0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\"\
        :0},\"total_tokens\":0},\"web_search\":{\"num_requests\":0}},\"background\":false,\"completed_at\":null,\"max_output_tokens\"\
        :622,\"service_tier\":\"auto\",\"text\":{\"format\":{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\"\
        :1}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"id\":\"msg_590449fad60262c45c3a96ae\"\
        ,\"type\":\"message\",\"status\":\"in_progress\",\"role\":\"assistant\",\"content\":[]},\"output_index\":0,\"sequence_number\"\
        :2}\n\nevent: response.content_part.added\ndata: {\"type\":\"response.content_part.added\",\"item_id\":\"msg_590449fad60262c45c3a96ae\"\
        ,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"\"},\"output_index\"\
        :0,\"sequence_number\":3}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"\
        item_id\":\"msg_590449fad60262c45c3a96ae\",\"content_index\":0,\"logprobs\":[],\"delta\":\"data: [DONE] is how the\
        \ lo\",\"output_index\":0,\"sequence_number\":4,\"obfuscation\":\"4c0d7bbf4012\"}\n\nevent: response.output_text.delta\n\
        data: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_590449fad60262c45c3a96ae\",\"content_index\":0,\"\
        logprobs\":[],\"delta\":\"g ends.\LThe harbour is cal\",\"output_index\":0,\"sequence_number\":5,\"obfuscation\":\"\
        9ddd6338d91b\"}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"\
        msg_590449fad60262c45c3a96ae\",\"content_index\":0,\"logprobs\":[],\"delta\":\"m, and the boats are in.\",\"output_index\"\
        :0,\"sequence_number\":6,\"obfuscation\":\"eb75f7861d03\"}\n\nevent: response.output_text.done\ndata: {\"type\":\"\
        response.output_text.done\",\"item_id\":\"msg_590449fad60262c45c3a96ae\",\"content_index\":0,\"logprobs\":[],\"text\"\
        :\"data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in.\",\"output_index\":0,\"sequence_number\"\
        :7}\n\nevent: response.content_part.done\ndata: {\"type\":\"response.content_part.done\",\"item_id\":\"msg_590449fad60262c45c3a96ae\"\
        ,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"data: [DONE]\
        \ is how the log ends.\LThe harbour is calm, and the boats are in.\"},\"output_index\":0,\"sequence_number\":8}\n\n\
        event: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"id\":\"msg_590449fad60262c45c3a96ae\"\
        ,\"type\":\"message\",\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\"\
        :[],\"logprobs\":[],\"text\":\"data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in.\"}]},\"\
        output_index\":0,\"sequence_number\":9}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\"\
        :{\"id\":\"resp_089606de351d7629b1ece01b\",\"object\":\"response\",\"created_at\":1767225600,\"status\":\"completed\"\
        ,\"error\":null,\"incomplete_details\":null,\"model\":\"gpt-4o-aace-2024-08-06\",\"output\":[{\"id\":\"msg_590449fad60262c45c3a96ae\"\
        ,\"type\":\"message\",\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\"\
        :[],\"logprobs\":[],\"text\":\"data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in.\"}]}],\"\
        parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":59,\"output_tokens\"\
        :42,\"total_tokens\":101,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":0},\"output_tokens_details\"\
        :{\"reasoning_tokens\":0}},\"instructions\":null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\"\
        :null,\"prompt_cache_key\":null,\"safety_identifier\":null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\"\
        :0.0,\"metadata\":{},\"prompt_cache_retention\":\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\"\
        :null},\"store\":true,\"temperature\":1.0,\"top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\"\
        :{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\"\
        :0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"total_tokens\":0},\"web_search\":{\"num_requests\"\
        :0}},\"background\":false,\"completed_at\":1767225601,\"max_output_tokens\":622,\"service_tier\":\"default\",\"text\"\
        :{\"format\":{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\":10}\n\n"
    chunks: [1111, 1119, 233, 248, 255, 257, 253, 275, 324, 370, 1537]
version: 1
