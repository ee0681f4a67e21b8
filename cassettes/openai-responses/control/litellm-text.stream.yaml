metadata:
  format: 1
  id: openai-responses/control/litellm-text
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [completed]
  text: 2 + 2 is 4.
  model: smol-c30f
  max_tokens: 474
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":128,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"type":"response.created","response":{"id":"resp_yhW2CXMm-YWJ-dmzm3VcWfv9WgjqyBC3BsVF-zX6WlqHW48K0aXovcxVYwgRGy6YD0S6PBwxnp2OSi5Fo3UqeEcMg0WRwF8CyNTjynE-Nu10GH1hXv03BCzJF-syxLSbx90R-2G7QdvO92fO-twns41tlBqpZUJXHa4CDaIDiv8vaNfcsnKXyS0WmVPdW01QlQRMJ3SVURNc0DGBPfwusPv3Pg3THDNp7kTIVCl3SeKGsnAVqR1JemmMvbsVDhxy1ANXLKoxOj1AsMPTyAGchmtkciA_Zs5JsTp_V6bAKQOykl1FlZ0e0v4zGuA-D720HfpmAhXITdbDspIufgF7PbslaZKWRl2JYv6eXRuI5SdVRlzy1Q8OpqqboUQ3e1ec6pGoRcEdEs-ORrYmhtrrzuq0Vnt78_auMI_TWZROiyxzay8dOiqZ2G4k","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.in_progress","response":{"id":"resp_yhW2CXMm-YWJ-dmzm3VcWfv9WgjqyBC3BsVF-zX6WlqHW48K0aXovcxVYwgRGy6YD0S6PBwxnp2OSi5Fo3UqeEcMg0WRwF8CyNTjynE-Nu10GH1hXv03BCzJF-syxLSbx90R-2G7QdvO92fO-twns41tlBqpZUJXHa4CDaIDiv8vaNfcsnKXyS0WmVPdW01QlQRMJ3SVURNc0DGBPfwusPv3Pg3THDNp7kTIVCl3SeKGsnAVqR1JemmMvbsVDhxy1ANXLKoxOj1AsMPTyAGchmtkciA_Zs5JsTp_V6bAKQOykl1FlZ0e0v4zGuA-D720HfpmAhXITdbDspIufgF7PbslaZKWRl2JYv6eXRuI5SdVRlzy1Q8OpqqboUQ3e1ec6pGoRcEdEs-ORrYmhtrrzuq0Vnt78_auMI_TWZROiyxzay8dOiqZ2G4k","object":"response","status":"in_progress"},"model":"smol"}

        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","role":"assistant","status":"in_progress","type":"message"},"model":"smol"}

        data: {"type":"response.content_part.added","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","part":{"type":"output_text","text":""},"model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":"2","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":" +","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":" ","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":"2","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":" is","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":" ","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":"4","model":"smol"}

        data: {"type":"response.output_text.delta","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","delta":".","model":"smol"}

        data: {"type":"response.output_text.done","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","text":"2 + 2 is 4.","model":"smol"}

        data: {"type":"response.content_part.done","item_id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"2 + 2 is 4."},"model":"smol"}

        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"2 + 2 is 4."}],"role":"assistant"},"model":"smol"}

        data: {"type":"response.completed","response":{"id":"resp_yhW2CXMm-YWJ-dmzm3VcWfv9WgjqyBC3BsVF-zX6WlqHW48K0aXovcxVYwgRGy6YD0S6PBwxnp2OSi5Fo3UqeEcMg0WRwF8CyNTjynE-Nu10GH1hXv03BCzJF-syxLSbx90R-2G7QdvO92fO-twns41tlBqpZUJXHa4CDaIDiv8vaNfcsnKXyS0WmVPdW01QlQRMJ3SVURNc0DGBPfwusPv3Pg3THDNp7kTIVCl3SeKGsnAVqR1JemmMvbsVDhxy1ANXLKoxOj1AsMPTyAGchmtkciA_Zs5JsTp_V6bAKQOykl1FlZ0e0v4zGuA-D720HfpmAhXITdbDspIufgF7PbslaZKWRl2JYv6eXRuI5SdVRlzy1Q8OpqqboUQ3e1ec6pGoRcEdEs-ORrYmhtrrzuq0Vnt78_auMI_TWZROiyxzay8dOiqZ2G4k","created_at":1798916361,"model":"smol","object":"response","output":[{"id":"msg_YzOSDxKerN7UvMgvt5NbhBZBW6GUuhkL","content":[{"annotations":[],"text":"2 + 2 is 4.","type":"output_text","logprobs":[]}],"role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":19,"input_tokens_details":{"cached_tokens":18},"output_tokens":9,"total_tokens":28}},"model":"smol"}

        data: [DONE]

    chunks: [559, 563, 185, 150, 121, 122, 121, 121, 123, 121, 121, 121, 129, 191, 256, 907, 14]
version: 1
