# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/crlf
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: Server-sent events may end their lines with CRLF, and some servers do.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "event: response.created\r\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c395b5cc87d8c12dd7de0f0e\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-793a-2024-08-06\",\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"\
        tools\":[],\"usage\":null,\"instructions\":null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\"\
        :null,\"prompt_cache_key\":null,\"safety_identifier\":null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\"\
        :0.0,\"metadata\":{},\"prompt_cache_retention\":\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\"\
        :null},\"store\":true,\"temperature\":1.0,\"top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\"\
        :{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\"\
        :0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\":0},\"total_tokens\":0},\"web_search\":{\"num_requests\"\
        :0}},\"background\":false,\"completed_at\":null,\"max_output_tokens\":226,\"service_tier\":\"auto\",\"text\":{\"format\"\
        :{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\":0}\r\n\r\nevent: response.in_progress\r\ndata:\
        \ {\"type\":\"response.in_progress\",\"response\":{\"id\":\"resp_c395b5cc87d8c12dd7de0f0e\",\"object\":\"response\"\
        ,\"created_at\":1767225600,\"status\":\"in_progress\",\"error\":null,\"incomplete_details\":null,\"model\":\"gpt-4o-793a-2024-08-06\"\
        ,\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null,\"instructions\"\
        :null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\":null,\"prompt_cache_key\":null,\"safety_identifier\"\
        :null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\":0.0,\"metadata\":{},\"prompt_cache_retention\"\
        :\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\":null},\"store\":true,\"temperature\":1.0,\"\
        top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\":{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\"\
        :{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\":0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\"\
        :0},\"total_tokens\":0},\"web_search\":{\"num_requests\":0}},\"background\":false,\"completed_at\":null,\"max_output_tokens\"\
        :226,\"service_tier\":\"auto\",\"text\":{\"format\":{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\"\
        :1}\r\n\r\nevent: response.output_item.added\r\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"id\":\"\
        msg_995100dac6e96ed709dbd379\",\"type\":\"message\",\"status\":\"in_progress\",\"role\":\"assistant\",\"content\"\
        :[]},\"output_index\":0,\"sequence_number\":2}\r\n\r\nevent: response.content_part.added\r\ndata: {\"type\":\"response.content_part.added\"\
        ,\"item_id\":\"msg_995100dac6e96ed709dbd379\",\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\"\
        :[],\"logprobs\":[],\"text\":\"\"},\"output_index\":0,\"sequence_number\":3}\r\n\r\nevent: response.output_text.delta\r\
        \ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_995100dac6e96ed709dbd379\",\"content_index\":0,\"\
        logprobs\":[],\"delta\":\"The harbour is calm\",\"output_index\":0,\"sequence_number\":4,\"obfuscation\":\"0fc18b3aa162\"\
        }\r\n\r\nevent: response.output_text.delta\r\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_995100dac6e96ed709dbd379\"\
        ,\"content_index\":0,\"logprobs\":[],\"delta\":\", and the fishing b\",\"output_index\":0,\"sequence_number\":5,\"\
        obfuscation\":\"9b72a972286a\"}\r\n\r\nevent: response.output_text.delta\r\ndata: {\"type\":\"response.output_text.delta\"\
        ,\"item_id\":\"msg_995100dac6e96ed709dbd379\",\"content_index\":0,\"logprobs\":[],\"delta\":\"oats are coming in.\"\
        ,\"output_index\":0,\"sequence_number\":6,\"obfuscation\":\"9b3605b498fd\"}\r\n\r\nevent: response.output_text.done\r\
        \ndata: {\"type\":\"response.output_text.done\",\"item_id\":\"msg_995100dac6e96ed709dbd379\",\"content_index\":0,\"\
        logprobs\":[],\"text\":\"The harbour is calm, and the fishing boats are coming in.\",\"output_index\":0,\"sequence_number\"\
        :7}\r\n\r\nevent: response.content_part.done\r\ndata: {\"type\":\"response.content_part.done\",\"item_id\":\"msg_995100dac6e96ed709dbd379\"\
        ,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"annotations\":[],\"logprobs\":[],\"text\":\"The harbour\
        \ is calm, and the fishing boats are coming in.\"},\"output_index\":0,\"sequence_number\":8}\r\n\r\nevent: response.output_item.done\r\
        \ndata: {\"type\":\"response.output_item.done\",\"item\":{\"id\":\"msg_995100dac6e96ed709dbd379\",\"type\":\"message\"\
        ,\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\"\
        :[],\"text\":\"The harbour is calm, and the fishing boats are coming in.\"}]},\"output_index\":0,\"sequence_number\"\
        :9}\r\n\r\nevent: response.completed\r\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c395b5cc87d8c12dd7de0f0e\"\
        ,\"object\":\"response\",\"created_at\":1767225600,\"status\":\"completed\",\"error\":null,\"incomplete_details\"\
        :null,\"model\":\"gpt-4o-793a-2024-08-06\",\"output\":[{\"id\":\"msg_995100dac6e96ed709dbd379\",\"type\":\"message\"\
        ,\"status\":\"completed\",\"role\":\"assistant\",\"content\":[{\"type\":\"output_text\",\"annotations\":[],\"logprobs\"\
        :[],\"text\":\"The harbour is calm, and the fishing boats are coming in.\"}]}],\"parallel_tool_calls\":true,\"tool_choice\"\
        :\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":73,\"output_tokens\":16,\"total_tokens\":89,\"input_tokens_details\"\
        :{\"cached_tokens\":0,\"cache_write_tokens\":0},\"output_tokens_details\":{\"reasoning_tokens\":0}},\"instructions\"\
        :null,\"max_tool_calls\":null,\"moderation\":null,\"previous_response_id\":null,\"prompt_cache_key\":null,\"safety_identifier\"\
        :null,\"user\":null,\"frequency_penalty\":0.0,\"presence_penalty\":0.0,\"metadata\":{},\"prompt_cache_retention\"\
        :\"in_memory\",\"reasoning\":{\"context\":null,\"effort\":null,\"summary\":null},\"store\":true,\"temperature\":1.0,\"\
        top_logprobs\":0,\"top_p\":1.0,\"truncation\":\"disabled\",\"tool_usage\":{\"image_gen\":{\"input_tokens\":0,\"input_tokens_details\"\
        :{\"image_tokens\":0,\"text_tokens\":0},\"output_tokens\":0,\"output_tokens_details\":{\"image_tokens\":0,\"text_tokens\"\
        :0},\"total_tokens\":0},\"web_search\":{\"num_requests\":0}},\"background\":false,\"completed_at\":1767225601,\"max_output_tokens\"\
        :226,\"service_tier\":\"default\",\"text\":{\"format\":{\"type\":\"text\"},\"verbosity\":\"medium\"}},\"sequence_number\"\
        :10}\r\n\r\n"
    chunks: [1114, 1122, 236, 251, 251, 251, 251, 257, 306, 352, 1518]
version: 1
