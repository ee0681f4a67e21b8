// Lets llm-conformance call your client. The `fetch` below is a stand-in: put your own client in its place.
import { serve } from "./llm-conformance.mjs";

const OUTCOMES = { stop: "ok", tool_calls: "ok", length: "output_limit" };

async function call(endpoint, prompt, { signal }) {
  const tools = prompt.tools.map((tool) => ({ type: "function", function: tool }));
  const body = { model: endpoint.model, max_tokens: endpoint.max_tokens, messages: prompt.messages };
  const response = await fetch(`${endpoint.base_url}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${endpoint.api_key}`, "content-type": "application/json" },
    body: JSON.stringify(tools.length ? { ...body, tools } : body),
    signal: AbortSignal.any([signal, AbortSignal.timeout(endpoint.timeout * 1000)]),
  });
  const { choices, error } = await response.json();
  if (!choices?.length) throw Object.assign(new Error(error?.message ?? `HTTP ${response.status}`), { code: error?.code });
  const [{ message, finish_reason }] = choices;
  const outcome = OUTCOMES[finish_reason] ?? "incomplete";
  const calls = (message?.tool_calls ?? []).map((made) => ({ id: made.id, ...made.function }));
  return { text: message?.content, tool_calls: outcome === "ok" ? calls : [], outcome };
}

// What each of your client's errors stands for. Any other is an ordinary error.
const translate = (error) => (error.code === "context_length_exceeded" ? { outcome: "context_overflow" } : {});

serve({
  adapters: [
    // `providers` names the servers that the client is for. Remove it to face every server's wording.
    { name: "my_client", protocol: "openai-chat", providers: ["openai"], without: ["images", "structured_output"], call, translate },
  ],
});
