# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/control/code
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/thought_text_matrix/text_response_with_thinking_disabled_is_unchanged.yaml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [STOP]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: gemini-2.5-flash-0d34
  max_tokens: 679
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0d34:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":679}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"candidates":[{"content":{"parts":[{"text":"    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return
        \"high\"\n\n"}],"role":"model"},"finishReason":"STOP","index":0}],"usageMetadata":{"promptTokenCount":75,"totalTokenCount":100,"candidatesTokenCount":25,"promptTokensDetails":[{"modality":"TEXT","tokenCount":75}],"serviceTier":"standard"},"modelVersion":"gemini-2.5-flash-0d34-001","responseId":"2ef6b3c861d41868d90c1844"}'
version: 1
