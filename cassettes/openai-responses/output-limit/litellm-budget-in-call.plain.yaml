metadata:
  format: 1
  id: openai-responses/output-limit/litellm-budget-in-call
  protocol: openai-responses
  provider: litellm
  level: disputed
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: smol-0a6c
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"type":"function_call","call_id":"example00","name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"type":"function_call","call_id":"example01","name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_output_tokens":31,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_IHqXE0F9g3TXMzs_teDQswsPL0wAfR2gLyxHuAZd1ecFYrYxFSibpUat32DqkYxOQ9m_QgnUZ868jNIRqCgd2YzcBNUnGDRFC_vqUgmTo7R7Ckx3VIYd8_FBDgr0MWw--QvXsUykQJOvYgbUbV2yTeLlrfG8E2jNNLt2aePprxLo_RN8x5UpO7YYanV9HarHipiCW099pt_TGln5IQObhYiIVJeoA7kSRJ1uYA5aGcwxRYsiHu12kag6WkR83xli3XmXgcC-5wzt3S9M1k8pAJGVJU2gpyT7ZJj59H3axGr9iOSUq-Pa57MBG3ZasfBvE_GKT2w-mr0xmwxma05FhtwYJuiWatODUU56NJLNRmNNI4NdWDgxMyp3w-kbSfkzskQmzRNOsJHL0uwRIl22fCddeHNkQVxF2Rk3U-YzLO7EXdCc0pGwLHFD","created_at":1798916375,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"smol","object":"response","output":[{"arguments":"{\"content\":
        \"}}</tool_call>","call_id":"fc_bcw7tsPzVShsFG37Ogb1O4de2nl7FVoq","name":"write_file","type":"function_call","id":null,"async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":null,"temperature":null,"tool_choice":null,"tools":null,"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":null,"truncation":null,"usage":{"input_tokens":307,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":31,"output_tokens_details":null,"total_tokens":338,"cost":null},"user":null,"store":null,"completed_at":1798916375}'
version: 1
