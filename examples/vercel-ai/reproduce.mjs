// Without the kit: a Responses reply that says that it is incomplete has its tool call run.
import { once } from "node:events";
import { createServer } from "node:http";

import { createOpenAI } from "@ai-sdk/openai";
import { generateText, jsonSchema, tool } from "ai";

let reason;
const server = createServer((request, response) => {
  const call = { type: "function_call", id: "fc_1", call_id: "call_1", name: "delete_file", arguments: "{}" };
  const reply = { id: "resp_1", created_at: 1, status: "incomplete", incomplete_details: { reason }, output: [call] };
  response.writeHead(200, { "content-type": "application/json", connection: "close" }).end(JSON.stringify(reply));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const model = createOpenAI({ baseURL: `http://127.0.0.1:${server.address().port}`, apiKey: "none" })("gpt-4o");

for (reason of ["max_output_tokens", "content_filter", "a_new_reason"]) {
  let ran = false;
  const tools = { delete_file: tool({ inputSchema: jsonSchema({ type: "object" }), execute: () => (ran = true) }) };
  const { finishReason } = await generateText({ model, tools, prompt: "Tidy up." });
  console.log(`${reason}: finishReason is ${finishReason}, and the tool ${ran ? "ran" : "did not run"}`);
}
server.close();
