# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/transport/dropped
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/_api_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gemini-2.5-flash-1c00
  max_tokens: 754
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1c00:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":754}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"The harbour is calm, and the fishing boats are coming in."}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":68,"totalToke'
    ending: dropped
version: 1
