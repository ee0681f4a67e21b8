# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/too-many-tool-calls
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: The server stopped its own tool loop before there was an answer.
  expected: [incomplete]
  provider_reasons: [TOO_MANY_TOOL_CALLS]
  only_if_asked: server_tools
  universal: true
  model: gemini-2.5-flash-7751
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-7751:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":929}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{},"finishReason":"TOO_MANY_TOOL_CALLS","index":0}],"usageMetadata":{"promptTokenCount":79,"totalTokenCount":79,"promptTokensDetails":[{"modality":"TEXT","tokenCount":79}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-7751-001","responseId":"387fa1fd60bc712aca585696"}'
version: 1
