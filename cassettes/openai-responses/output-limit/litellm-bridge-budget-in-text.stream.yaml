metadata:
  format: 1
  id: openai-responses/output-limit/litellm-bridge-budget-in-text
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  model: smol-bridge-16ba
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol-bridge","input":[{"role":"user","content":"Write a very long story about a dragon."}],"max_output_tokens":19,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_L7pziEqLLZMN9cY5v0LRI06tGUI1MLRoWAjzlzfw2dE0ja_J2vmiSNCkmFC-W8yqstaT4HB-HfwMzc03Iu5yCwLRlFNQKL66WmOtDCd7ycGgMP9AOQOppJ1IsD-u-uYHhxiATvjksn8cu9vUkxGSW55zzjnrKu9l_y6QV2G99m-F7om_yq4NRH1ttjzgYqRc0J3IedX2QgKXmWh2tlbRy4vlJfMztUehK5nD8WSi1UGhXDCXgr-YchFej-QFWyNnxKpG3TrpkPWU9gXR4sEIGIO924alh5iqqKqWY4ZGYRtwsBrnkd0VZcoJLz5hWkoQj2F6kps6ggbzhU7Shk3-5sgAR_Lzfwcqxoz2p7Vyc-h-NWemNibP5anBkxEgF90CMoonwT1Ekv9dkjlblR2EELw4CV3G4mdLWhhUaw3UjmbfdQckSf7oDCqnLlao0A==","created_at":1798916468,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":0,"model":"smol-bridge"}

        data: {"type":"response.in_progress","response":{"id":"resp_L7pziEqLLZMN9cY5v0LRI06tGUI1MLRoWAjzlzfw2dE0ja_J2vmiSNCkmFC-W8yqstaT4HB-HfwMzc03Iu5yCwLRlFNQKL66WmOtDCd7ycGgMP9AOQOppJ1IsD-u-uYHhxiATvjksn8cu9vUkxGSW55zzjnrKu9l_y6QV2G99m-F7om_yq4NRH1ttjzgYqRc0J3IedX2QgKXmWh2tlbRy4vlJfMztUehK5nD8WSi1UGhXDCXgr-YchFej-QFWyNnxKpG3TrpkPWU9gXR4sEIGIO924alh5iqqKqWY4ZGYRtwsBrnkd0VZcoJLz5hWkoQj2F6kps6ggbzhU7Shk3-5sgAR_Lzfwcqxoz2p7Vyc-h-NWemNibP5anBkxEgF90CMoonwT1Ekv9dkjlblR2EELw4CV3G4mdLWhhUaw3UjmbfdQckSf7oDCqnLlao0A==","created_at":1798916468,"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"top_p":1.0,"reasoning":{"effort":null,"summary":null},"status":"in_progress","store":true},"sequence_number":1,"model":"smol-bridge"}

        data: {"type":"response.output_item.added","output_index":0,"item":{"id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","type":"message","role":"assistant","status":"in_progress","content":[]},"sequence_number":2,"model":"smol-bridge"}

        data: {"type":"response.content_part.added","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":"Once","sequence_number":4,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" upon","sequence_number":5,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" a","sequence_number":6,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" time","sequence_number":7,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":",","sequence_number":8,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" there","sequence_number":9,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" lived","sequence_number":10,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" a","sequence_number":11,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" brave","sequence_number":12,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" dragon","sequence_number":13,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" named","sequence_number":14,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" Ly","sequence_number":15,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":"ra","sequence_number":16,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":".","sequence_number":17,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" Ly","sequence_number":18,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":"ra","sequence_number":19,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" was","sequence_number":20,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" a","sequence_number":21,"model":"smol-bridge"}

        data: {"type":"response.output_text.delta","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"delta":" fierce","sequence_number":22,"model":"smol-bridge"}

        data: {"type":"response.output_text.done","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"text":"Once upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","sequence_number":23,"model":"smol-bridge"}

        data: {"type":"response.content_part.done","item_id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Once upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","annotations":[]},"sequence_number":24,"model":"smol-bridge"}

        data: {"type":"response.output_item.done","output_index":0,"sequence_number":25,"item":{"id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","status":"completed","type":"message","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","annotations":[]}]},"model":"smol-bridge"}

        data: {"type":"response.incomplete","response":{"id":"resp_L7pziEqLLZMN9cY5v0LRI06tGUI1MLRoWAjzlzfw2dE0ja_J2vmiSNCkmFC-W8yqstaT4HB-HfwMzc03Iu5yCwLRlFNQKL66WmOtDCd7ycGgMP9AOQOppJ1IsD-u-uYHhxiATvjksn8cu9vUkxGSW55zzjnrKu9l_y6QV2G99m-F7om_yq4NRH1ttjzgYqRc0J3IedX2QgKXmWh2tlbRy4vlJfMztUehK5nD8WSi1UGhXDCXgr-YchFej-QFWyNnxKpG3TrpkPWU9gXR4sEIGIO924alh5iqqKqWY4ZGYRtwsBrnkd0VZcoJLz5hWkoQj2F6kps6ggbzhU7Shk3-5sgAR_Lzfwcqxoz2p7Vyc-h-NWemNibP5anBkxEgF90CMoonwT1Ekv9dkjlblR2EELw4CV3G4mdLWhhUaw3UjmbfdQckSf7oDCqnLlao0A==","created_at":1798916468,"incomplete_details":{"reason":"max_output_tokens"},"metadata":{},"model":"smol","object":"response","output":[{"type":"message","id":"msg_69724892-f64a-4c86-a33b-6fcadde1b9fd","status":"incomplete","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"max_output_tokens":19,"status":"incomplete","text":{},"usage":{"input_tokens":18,"input_tokens_details":{"cached_tokens":17},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0,"text_tokens":19},"total_tokens":37}},"sequence_number":26,"model":"smol-bridge"}

        data: [DONE]

    chunks: [772, 776, 233, 233, 190, 191, 188, 191, 187, 192, 193, 189, 193, 194, 193, 190, 189, 188, 190, 189, 191, 189,
      194, 259, 307, 354, 1223, 14]
version: 1
