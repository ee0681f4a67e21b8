# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/google-unknown-model
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/gemini/response_identity/provider_error_keeps_transport_shape_and_none_id.yaml
  why: The model does not exist.
  expected: [passthrough]
  kinds: [bad_request]
  model: gemini-2.5-flash-aaa4
  max_tokens: 571
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-aaa4:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":571}}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 404, "message": "models/gemini-harbour is not found for API version v1beta, or is not supported
        for generateContent. Call ModelService.ListModels to see the list of available models and their supported methods.",
        "status": "NOT_FOUND"}}'
version: 1
