# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/cut-call-labelled-tool-calls
  protocol: openai-chat
  provider: vllm
  level: disputed
  provenance: constructed
  source: https://github.com/vllm-project/vllm/issues/53269
  why: The reason claims a finished call, but the arguments are cut and the usage equals the budget.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: gpt-4o-37cb
  max_tokens: 519
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-37cb","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":519,"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6c24a26660bd3b60e2e718fd", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-37cb-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "tool_calls": [{"id": "call_bfae93fc7b873ec5c83e3b51",
        "type": "function", "function": {"name": "write_file", "arguments": "{\"path\": \"harbour.txt\", \"content\": \"The
        harbour is"}}], "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "tool_calls"}], "usage": {"prompt_tokens":
        79, "completion_tokens": 519, "total_tokens": 598}}'
version: 1
