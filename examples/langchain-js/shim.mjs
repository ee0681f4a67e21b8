// LangChain.js: the chat models of two packages, alone and in `createAgent`.
// In a project of your own, `llm-conformance init --node` writes the file that this first line imports.
import { serve, versionsOf } from "../../conformance/cli/templates/llm-conformance.mjs";

import { ChatAnthropic } from "@langchain/anthropic";
import { ContextOverflowError, ModelRefusalError } from "@langchain/core/errors";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";

const common = ({ model, api_key, max_tokens }) => ({ model, apiKey: api_key, maxTokens: max_tokens, maxRetries: 0 });
const openAI = (endpoint, useResponsesApi) =>
  new ChatOpenAI({ ...common(endpoint), useResponsesApi, configuration: { baseURL: endpoint.base_url } });

const MODELS = {
  "openai-chat": (endpoint) => openAI(endpoint, false),
  "openai-responses": (endpoint) => openAI(endpoint, true),
  // On Anthropic's own host it requires a finish signal by default.
  anthropic: (endpoint) =>
    new ChatAnthropic({ ...common(endpoint), anthropicApiUrl: endpoint.base_url, requireFinishSignal: true }),
};

const CLAIMS = { "openai-chat": "openai", "openai-responses": "openai", anthropic: "anthropic" };

const PROMISES = { context_overflow: "ContextOverflowError, in @langchain/core/errors" };

// LangChain's `normalized_finish_reason`, and the words that it leaves in `response_metadata` where it has none.
const STOP_WORDS = {
  ok: ["stop", "tool_call", "tool_calls", "function_call", "end_turn", "stop_sequence", "tool_use", "completed"],
  output_limit: ["length", "max_tokens", "max_output_tokens"],
  context_overflow: ["context_exceeded", "model_context_window_exceeded", "model_length"],
  passthrough: ["error", "failed", "network_error"],
};

function outcomeOf(metadata) {
  const normalized = metadata.normalized_finish_reason;
  const raw = metadata.incomplete_details?.reason || metadata.finish_reason || metadata.stop_reason || metadata.status;
  const word = !normalized || normalized === "other" ? raw || normalized : normalized;
  // Any other word still tells the caller that the reply did not end normally.
  return word ? (Object.keys(STOP_WORDS).find((key) => STOP_WORDS[key].includes(word.toLowerCase())) ?? "incomplete") : "ok";
}

// Structured output lets the OpenAI SDK's own errors for two endings through.
const SDK_ERRORS = { LengthFinishReasonError: "output_limit", ContentFilterFinishReasonError: "incomplete" };

function translate(error) {
  if (ContextOverflowError.isInstance(error)) return { outcome: "context_overflow" };
  if (ModelRefusalError.isInstance(error)) return { outcome: "incomplete" };
  return { outcome: SDK_ERRORS[error?.constructor.name] };
}

function withImages(text, images, { isNative = false } = {}) {
  if (!images.length) return text;
  const urls = images.map((png) => `data:image/png;base64,${png}`);
  if (isNative) return [{ type: "input_text", text }, ...urls.map((url) => ({ type: "input_image", image_url: url }))];
  return [{ type: "text", text }, ...urls.map((url) => ({ type: "image_url", image_url: { url } }))];
}

function textOf(message) {
  const parts = [message.additional_kwargs, ...(Array.isArray(message.content) ? message.content : [])];
  return message.text || parts.find((part) => part.refusal)?.refusal || "";
}

async function chunksOf(runnable, messages, { endpoint, signal }) {
  const options = { signal, timeout: endpoint.timeout * 1000 };
  if (!endpoint.stream) return [await runnable.invoke(messages, options)];
  const chunks = [];
  for await (const chunk of await runnable.stream(messages, options)) chunks.push(chunk);
  return chunks;
}

async function call(model, prompt, context) {
  const messages = [...prompt.messages.slice(0, -1), { role: "user", content: withImages(prompt.text, prompt.images) }];
  if (prompt.schema) {
    // It gives the object, or ever fuller forms of it, with no metadata.
    const forms = await chunksOf(model.withStructuredOutput(prompt.schema, { method: "jsonSchema" }), messages, context);
    return JSON.stringify(forms.at(-1));
  }
  const tools = prompt.tools.map(({ run, ...offered }) => ({ type: "function", function: offered }));
  const chunks = await chunksOf(tools.length ? model.bindTools(tools) : model, messages, context);
  if (!chunks.length) return "";
  const message = chunks.reduce((sum, chunk) => sum.concat(chunk));
  const outcome = outcomeOf({ ...message.additional_kwargs, ...message.response_metadata });
  const { input_tokens = null, output_tokens = null } = message.usage_metadata ?? {};
  return {
    // Like a general error, a call that it could not read says that something went wrong, and not what.
    outcome: outcome === "ok" && message.invalid_tool_calls?.length ? "passthrough" : outcome,
    text: textOf(message),
    tool_calls: message.tool_calls.map(({ id = null, name, args }) => ({ id, name, arguments: args })),
    usage: { input_tokens, output_tokens },
  };
}

function agentOn(model, settings) {
  // On Responses, a tool's result keeps its images only in that API's own blocks.
  const content = ({ text, images }) => withImages(text, images, { isNative: model.useResponsesApi });
  const tools = settings.tools.map(({ name, description, parameters, run }) =>
    tool((args) => run(args).then(content), { name, description, schema: parameters }),
  );
  return { graph: createAgent({ model, tools, systemPrompt: settings.system_prompt }), history: [] };
}

/** The caller keeps the history, and a run that fails leaves it as it was. */
async function run(agent, task, { endpoint, settings, signal }) {
  const messages = [...agent.history, { role: "user", content: task }];
  // The model streams only when the caller listens for its messages. A turn is two steps of the graph.
  const streamMode = endpoint.stream ? ["values", "messages"] : ["values"];
  const options = { signal, streamMode, recursionLimit: 2 * settings.max_turns + 1 };
  let state;
  for await (const [mode, value] of await agent.graph.stream({ messages }, options)) {
    if (mode === "values") state = value;
  }
  agent.history = state.messages;
  const last = state.messages.at(-1);
  return { text: textOf(last), outcome: outcomeOf({ ...last.additional_kwargs, ...last.response_metadata }) };
}

const subjects = Object.keys(MODELS).map((protocol) => ({
  name: `langchain_js_${protocol.replace("-", "_")}`,
  framework: "langchain-js",
  protocol,
  stream: "both",
  attributes: { model_slug: null, max_tokens: null, provider_reason: null },
  honours_cancel: true,
  translate,
}));

serve({
  versions: versionsOf("langchain", "@langchain/core", "@langchain/openai", "@langchain/anthropic"),
  adapters: subjects.map((subject) => ({
    ...subject,
    promises: PROMISES,
    claims: [CLAIMS[subject.protocol]],
    honours_timeout: true,
    create: MODELS[subject.protocol],
    call,
  })),
  agents: subjects.map((subject) => ({
    ...subject,
    name: `${subject.name}_loop`,
    // Chat Completions has no place for an image in a tool's result.
    without: subject.protocol === "openai-chat" ? ["images"] : [],
    create: (endpoint, settings) => agentOn(MODELS[subject.protocol](endpoint), settings),
    run,
  })),
});
