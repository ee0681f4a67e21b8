metadata:
  format: 1
  id: openai-responses/passthrough/litellm-upstream-killed
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [connection, server]
  provider_reasons: [failed]
  model: smol-ff95
  max_tokens: 377
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "input": [{"role": "user", "content": "Write a very long story about a dragon. Start with \"Once
      upon a time\"."}], "max_output_tokens": 303, "stream": true, "temperature": 0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_aiIFdxLJ2BAS5bViiMaoBtWOsZa8LeQMjh9V8V0eQLguVr4wRfziM5r62bHrMhD8lc1D-BGDDGETEwOZwEvd6D1BNsYU5CR9GHRopTciAQuCiPanrAv5CZxgOG04DNtJXc3ebjFkpdUOzx5b8B7kzG4lJyKYUkNxsgZs4iIycGh5iZhm6jHsT0GjR_qPD7wIJ4WH6hX5ed3fIf81QbSEYmfnlOd0NoaIR5pFffIrOtFWqFFhFCwzecB4B4kikgIlmnYlR9rqNnYVyQRLMq4lC5H7gR0nDfF5GfJ4I_1yY1q8LCRhnWWmZdu_yKow8tLP49F1ptJw92sP8vgWkzfseLGKpV_-wNn22hnOGc5OlRevcdLRk0TQs1h28mLuFMWLce6YpqOMX0FD5YIY6P5lMS5PHre60R25tIIkLAS9mtoJ0ANUkMmzlK2G","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.in_progress","response":{"id":"resp_aiIFdxLJ2BAS5bViiMaoBtWOsZa8LeQMjh9V8V0eQLguVr4wRfziM5r62bHrMhD8lc1D-BGDDGETEwOZwEvd6D1BNsYU5CR9GHRopTciAQuCiPanrAv5CZxgOG04DNtJXc3ebjFkpdUOzx5b8B7kzG4lJyKYUkNxsgZs4iIycGh5iZhm6jHsT0GjR_qPD7wIJ4WH6hX5ed3fIf81QbSEYmfnlOd0NoaIR5pFffIrOtFWqFFhFCwzecB4B4kikgIlmnYlR9rqNnYVyQRLMq4lC5H7gR0nDfF5GfJ4I_1yY1q8LCRhnWWmZdu_yKow8tLP49F1ptJw92sP8vgWkzfseLGKpV_-wNn22hnOGc5OlRevcdLRk0TQs1h28mLuFMWLce6YpqOMX0FD5YIY6P5lMS5PHre60R25tIIkLAS9mtoJ0ANUkMmzlK2G","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","role":"assistant","status":"in_progress","type":"message"},"model":"smol"}

        data: {"type":"response.content_part.added","item_id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","part":{"type":"output_text","text":""},"model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","delta":"Once","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","delta":" upon","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","delta":" a","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_Hx2XlDMbUuIx6j4ikMduwjr3rxObaFlM","delta":" time","model":"smol"}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_aiIFdxLJ2BAS5bViiMaoBtWOsZa8LeQMjh9V8V0eQLguVr4wRfziM5r62bHrMhD8lc1D-BGDDGETEwOZwEvd6D1BNsYU5CR9GHRopTciAQuCiPanrAv5CZxgOG04DNtJXc3ebjFkpdUOzx5b8B7kzG4lJyKYUkNxsgZs4iIycGh5iZhm6jHsT0GjR_qPD7wIJ4WH6hX5ed3fIf81QbSEYmfnlOd0NoaIR5pFffIrOtFWqFFhFCwzecB4B4kikgIlmnYlR9rqNnYVyQRLMq4lC5H7gR0nDfF5GfJ4I_1yY1q8LCRhnWWmZdu_yKow8tLP49F1ptJw92sP8vgWkzfseLGKpV_-wNn22hnOGc5OlRevcdLRk0TQs1h28mLuFMWLce6YpqOMX0FD5YIY6P5lMS5PHre60R25tIIkLAS9mtoJ0ANUkMmzlK2G","created_at":1798916508,"error":{"code":"server_error","message":"Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>"},"object":"response","output":[],"status":"failed"},"sequence_number":0}

        data: [DONE]

    chunks: [559, 563, 185, 150, 124, 125, 122, 125, 787, 14]
version: 1
