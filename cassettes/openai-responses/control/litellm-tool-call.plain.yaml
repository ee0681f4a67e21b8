metadata:
  format: 1
  id: openai-responses/control/litellm-tool-call
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-fd89
  max_tokens: 223
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Weather in Rome?"},{"type":"function_call","call_id":"example00","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Weather in
      Oslo?"},{"type":"function_call","call_id":"example01","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Weather
      in Paris?"}],"max_output_tokens":128,"tools":[{"type":"function","name":"get_weather","description":"Get the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_hvVcrg03Yl0OC6N_ITiCo9TcvQV5agB1BZsjGK_Iwt7b3mL9TpEYDSxZkMwaTX4oyamPHk9z1TaETAO8E1jmrHYvqDngFRSfghb0xZmhAimxJGRnhX5XvVEKfoER6LPDNRA2NYpuCohWhxeiSPkILZB4aF6y8NflUbY1GeqNC7StB7WFSfT_ZuLGiLqWM7hSHf-HBBCpEnDWrgllAJWmzGxabrezn_JRGhGn8x37_NeIMpoZNKkllfjh2Bk1-cbFl22M_gy-Wmz9HtbGIfmjB4d0StOTkWFGwzePaK2RSzCWHGPcRv5Fa6mikAhybP2N_FOm0pplECSp1b7ulHmJMmdmXa9EGDZEqPxsNMTcCRoFIW6To8YTdtOl6crTFxfXqWsWPjCwOOWCnyjOscep3JGugkJkOY5_utiiPZoP5T0JeIr83GI0WuK1","created_at":1798916365,"error":null,"incomplete_details":null,"instructions":null,"metadata":null,"model":"smol","object":"response","output":[{"arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_jFCCmakdqcqMTnws2fgbm94PYNqmh3VX","name":"get_weather","type":"function_call","id":null,"async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":null,"temperature":null,"tool_choice":null,"tools":null,"top_p":null,"max_output_tokens":null,"previous_response_id":null,"reasoning":null,"status":"completed","text":null,"truncation":null,"usage":{"input_tokens":233,"input_tokens_details":{"audio_tokens":null,"cached_tokens":1,"cached_tokens_details":null,"image_tokens":null,"text_tokens":null,"video_tokens":null},"output_tokens":35,"output_tokens_details":null,"total_tokens":268,"cost":null},"user":null,"store":null,"completed_at":1798916365}'
version: 1
