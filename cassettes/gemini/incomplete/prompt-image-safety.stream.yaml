# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/incomplete/prompt-image-safety
  protocol: gemini
  provider: google
  level: core
  provenance: constructed
  source: google/genai/types.py; built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: 'As a `blockReason`: the prompt was blocked as unsafe for making images. There is no candidate, and no error to pass
    on.'
  expected: [incomplete]
  provider_reasons: [IMAGE_SAFETY]
  only_if_asked: image_output
  universal: true
  model: gemini-2.5-flash-1a4f
  max_tokens: 329
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1a4f:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":329}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"usageMetadata\":{\"promptTokenCount\":53,\"totalTokenCount\":53,\"promptTokensDetails\":[{\"modality\"\
        :\"TEXT\",\"tokenCount\":53}],\"serviceTier\":\"standard\"},\"modelVersion\":\"gemini-2.5-flash-1a4f-001\",\"responseId\"\
        :\"3589b283edf257051040c92b\",\"promptFeedback\":{\"blockReason\":\"IMAGE_SAFETY\"}}\r\n\r\n"
version: 1
