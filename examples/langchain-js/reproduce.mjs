// Without the kit: a Responses stream that ends in `response.failed` comes back as an empty success.
import { once } from "node:events";
import { createServer } from "node:http";

import { ChatOpenAI } from "@langchain/openai";

const started = { id: "resp_1", object: "response", model: "gpt-4o", status: "in_progress", output: [] };
const failed = { ...started, status: "failed", error: { code: "server_error", message: "The model failed." } };
const events = [
  { type: "response.created", response: started },
  { type: "response.failed", response: failed },
];
const server = createServer((request, response) => {
  response.writeHead(200, { "content-type": "text/event-stream", connection: "close" });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const configuration = { baseURL: `http://127.0.0.1:${server.address().port}` };
const model = new ChatOpenAI({ model: "gpt-4o", apiKey: "none", useResponsesApi: true, streaming: true, configuration });

const { text, response_metadata } = await model.invoke("Hello.");
console.log(`No error. The text is ${JSON.stringify(text)}, and the status is ${response_metadata.status}.`);
server.close();
