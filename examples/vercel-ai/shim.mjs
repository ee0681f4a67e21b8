// The Vercel AI SDK: `generateText` and `streamText`, for one step and as a loop.
// In a project of your own, `llm-conformance init --node` writes the file that this first line imports.
import { serve, versionsOf } from "../../conformance/cli/templates/llm-conformance.mjs";

import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, jsonSchema, NoObjectGeneratedError, Output, stepCountIs, streamText, tool } from "ai";

globalThis.AI_SDK_LOG_WARNINGS = false;

const MODELS = {
  "openai-chat": ({ base_url, api_key, model }) => createOpenAI({ baseURL: base_url, apiKey: api_key }).chat(model),
  "openai-responses": ({ base_url, api_key, model }) => createOpenAI({ baseURL: base_url, apiKey: api_key })(model),
  anthropic: ({ root_url, api_key, model }) => createAnthropic({ baseURL: `${root_url}/v1`, apiKey: api_key })(model),
  gemini: ({ root_url, api_key, model }) =>
    createGoogleGenerativeAI({ baseURL: `${root_url}/v1beta`, apiKey: api_key })(model),
};

// Each package is for one provider. Other servers have `@ai-sdk/openai-compatible` and packages of their own.
const CLAIMS = { "openai-chat": "openai", "openai-responses": "openai", anthropic: "anthropic", gemini: "google" };

const PROMISES = {
  "output_limit:standard": "FinishReason `length`, in ai/src/types/language-model.ts",
  "call-ran": "Tools run only after `stop` and `tool-calls`: is-tool-execution-allowed-finish-reason.ts",
};

// The SDK's own six values of `finishReason`. It has no error class for an overflow.
const OUTCOMES = {
  stop: "ok",
  "tool-calls": "ok",
  length: "output_limit",
  "content-filter": "incomplete",
  other: "incomplete",
  error: "passthrough",
};

function translate(error) {
  const outcome = NoObjectGeneratedError.isInstance(error) && OUTCOMES[error.finishReason];
  return outcome && outcome !== "ok" ? { outcome } : {};
}

function toolsOf(tools, settings = {}) {
  const one = ({ description, parameters, run }) =>
    tool({ description, inputSchema: jsonSchema(parameters), execute: run, ...settings });
  return tools.length ? Object.fromEntries(tools.map((offered) => [offered.name, one(offered)])) : undefined;
}

/** As the SDK's guide to errors says: a stream reports an error or an abort as a part, and does not throw it. */
async function generate(model, { endpoint, signal }, request) {
  const settings = { model, maxOutputTokens: endpoint.max_tokens, maxRetries: 0, abortSignal: signal, ...request };
  settings.timeout = endpoint.timeout * 1000;
  if (!endpoint.stream) return generateText(settings);
  const result = streamText({ ...settings, onError() {} });
  let failure;
  for await (const part of result.fullStream) {
    if (part.type === "error") failure ??= part.error;
    if (part.type === "abort") failure ??= new DOMException(part.reason, "AbortError");
  }
  if (failure) throw failure;
  return result;
}

async function call(model, prompt, context) {
  const images = prompt.images.map((image) => ({ type: "image", image, mediaType: "image/png" }));
  const question = { role: "user", content: [{ type: "text", text: prompt.text }, ...images] };
  const result = await generate(model, context, {
    messages: [...prompt.messages.slice(0, -1), question],
    tools: toolsOf(prompt.tools),
    output: prompt.schema && Output.object({ schema: jsonSchema(prompt.schema) }),
  });
  const step = (await result.steps).at(-1);
  // Like a general error, a call that it could not read says that something went wrong, and not what.
  const isBroken = OUTCOMES[step.finishReason] === "ok" && step.toolCalls.some((made) => made.invalid);
  const outcome = isBroken ? "passthrough" : OUTCOMES[step.finishReason];
  const texts = step.content.filter((part) => part.type === "text").map((part) => part.text);
  // The SDK runs the calls itself, so it leaves none to the caller but these.
  const ran = step.toolResults.filter((made) => !made.providerExecuted);
  return {
    outcome,
    text: prompt.schema && outcome === "ok" ? JSON.stringify(await result.output) : texts.join("\n\n"),
    tool_calls: ran.map((made) => ({ id: made.toolCallId, name: made.toolName, arguments: made.input })),
    usage: { input_tokens: step.usage.inputTokens ?? null, output_tokens: step.usage.outputTokens ?? null },
  };
}

function toModelOutput({ output: { text, images } }) {
  const pictures = images.map((data) => ({ type: "image-data", data, mediaType: "image/png" }));
  return images.length ? { type: "content", value: [{ type: "text", text }, ...pictures] } : { type: "text", value: text };
}

/** The caller keeps the history, and a run that fails leaves it as it was. */
async function run(agent, task, context) {
  const { tools, system_prompt, max_turns } = context.settings;
  const messages = [...agent.history, { role: "user", content: task }];
  const result = await generate(agent.model, context, {
    system: system_prompt,
    messages,
    tools: toolsOf(tools, { toModelOutput }),
    stopWhen: stepCountIs(max_turns),
  });
  agent.history = [...messages, ...(await result.response).messages];
  return { text: await result.text, outcome: OUTCOMES[await result.finishReason] };
}

const subjects = Object.keys(MODELS).map((protocol) => ({
  name: `vercel_${protocol.replace("-", "_")}`,
  framework: "vercel-ai",
  protocol,
  stream: "both",
  attributes: { model_slug: null, max_tokens: null, provider_reason: null },
  honours_cancel: true,
  translate,
}));

serve({
  versions: versionsOf("ai", "@ai-sdk/openai", "@ai-sdk/anthropic", "@ai-sdk/google"),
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
    create: (endpoint) => ({ model: MODELS[subject.protocol](endpoint), history: [] }),
    run,
  })),
});
