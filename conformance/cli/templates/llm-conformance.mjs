// The Node side of `llm-conformance check --program`: the protocol, and a network guard. It has no dependencies.
// Import it before any library. docs/programs.md in pytest-llm-conformance describes `serve`.

import dgram from "node:dgram";
import dns from "node:dns";
import { existsSync, readFileSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import net from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const LINGER_MS = 200;
const TURNS_TO_CATCH_UP = 3;

/** The id of the latest call, which answers for any contact that the guard blocks. */
let latestId;

// The first line break ends whatever a library has printed without one.
const send = (message) => process.stdout.write(`\n${JSON.stringify(message)}\n`);

/** The installed release of each package, for the greeting's `versions`. */
export function versionsOf(...packages) {
  const require = createRequire(resolve(process.argv[1] ?? "shim"));
  const versionOf = (name) => {
    const file = require.resolve.paths(name).map((folder) => join(folder, name, "package.json")).find(existsSync);
    return file && JSON.parse(readFileSync(file, "utf8")).version;
  };
  return Object.fromEntries(packages.map((name) => [name, versionOf(name)]));
}

/** Greet the kit, and answer it until it closes standard input. */
export function serve({ versions = {}, adapters = [], agents = [] }) {
  const clients = new Map();
  const controllers = new Map();
  const toolRuns = new Map();
  let toolRunCount = 0;

  function clientFor({ client, endpoint }, subject, settings) {
    if (!clients.has(client)) {
      const create = async () => (subject.create ? subject.create(endpoint, settings) : endpoint);
      clients.set(client, { subject, made: create() });
    }
    return clients.get(client).made;
  }

  async function answer({ id, endpoint }, subject, work) {
    latestId = id;
    allow(endpoint.base_url);
    const controller = new AbortController();
    controllers.set(id, controller);
    try {
      const reply = await work(controller.signal);
      send({ id, reply: typeof reply === "string" ? { text: reply } : (reply ?? {}) });
    } catch (error) {
      send({ id, error: { ...describe(error), ...subject.translate?.(error) } });
    } finally {
      controllers.delete(id);
    }
  }

  function remoteTool(tool) {
    const run = (args) =>
      new Promise((resolve, reject) => {
        const key = ++toolRunCount;
        toolRuns.set(key, ({ text, images, failed }) => (failed ? reject(new Error(text)) : resolve({ text, images })));
        send({ id: latestId, use: { key, name: tool.name, arguments: args } });
      });
    return { ...tool, run };
  }

  const ops = {
    call(request) {
      const { id, endpoint, prompt } = request;
      const adapter = find(adapters, request.adapter, endpoint);
      const tools = prompt.tools.map((tool) => ({
        ...tool,
        run(args) {
          send({ id, ran: { name: tool.name, arguments: args } });
          return "Done.";
        },
      }));
      answer(request, adapter, async (signal) =>
        adapter.call(await clientFor(request, adapter), { ...prompt, tools }, { endpoint, signal }),
      );
    },
    run(request) {
      const { endpoint, task } = request;
      const agent = find(agents, request.agent, endpoint);
      const settings = { ...request.settings, tools: request.settings.tools.map(remoteTool) };
      answer(request, agent, async (signal) =>
        agent.run(await clientFor(request, agent, settings), task, { endpoint, settings, signal }),
      );
    },
    result(result) {
      toolRuns.get(result.key)(result);
      toolRuns.delete(result.key);
    },
    cancel: ({ id }) => controllers.get(id)?.abort(),
    close({ client }) {
      const { subject, made } = clients.get(client);
      clients.delete(client);
      // If `create` failed, its call has said so.
      made.then(subject.close, () => {});
    },
    async ping({ id }) {
      for (let turn = 0; turn < TURNS_TO_CATCH_UP; turn++) await new Promise(setImmediate);
      send({ id, pong: {} });
    },
  };

  // JSON leaves out the functions.
  send({ conformance: 1, versions, adapters, agents, answers_ping: true });
  createInterface({ input: process.stdin })
    .on("line", (line) => {
      const request = JSON.parse(line);
      ops[request.op]?.(request);
    })
    .on("close", () => setTimeout(process.exit, LINGER_MS).unref());
}

function find(subjects, name, { protocol, stream }) {
  const hasMode = (subject) => subject.stream === "both" || Boolean(subject.stream) === stream;
  const named = subjects.filter((subject) => subject.name === name && hasMode(subject));
  return named.find((subject) => subject.protocol === protocol) ?? named[0];
}

function describe(error) {
  if (!(error instanceof Error)) {
    return { name: "Error", message: typeof error?.message === "string" ? error.message : JSON.stringify(error) };
  }
  let cause = error;
  for (let depth = 0; depth < 20 && cause.cause instanceof Error; depth++) cause = cause.cause;
  return { name: nameOf(error), message: String(error.message), cause: nameOf(cause) };
}

// A library's class often keeps the `name` of the built-in one that it extends.
const nameOf = (error) => (error.name in globalThis && error.constructor.name) || String(error.name);

// The network guard. It covers Node's own sockets and look-ups, and so `fetch` and `http`, but no child process.

const LOOPBACK = new Set(["127.0.0.1", "localhost", "::1"]);
const allowedPorts = new Set();

function allow(url) {
  allowedPorts.add(Number(new URL(url).port));
}

function refusal(address) {
  // A library would turn this into an ordinary connection error, which could pass. So the kit is told as well.
  if (latestId !== undefined) send({ id: latestId, blocked: { address } });
  return Object.assign(new Error(`llm-conformance blocked a connection to ${address}`), { code: "EACCES" });
}

// The kit's proxy refuses and notes each contact itself.
if (process.env.HTTP_PROXY) allow(process.env.HTTP_PROXY);

const { connect } = net.Socket.prototype;
net.Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const options = typeof first === "object" ? first : { port: first, host: typeof second === "string" && second };
  const host = options.host || "localhost";
  const port = Number(options.port);
  const isPipe = options.path || Number.isNaN(port);
  if (isPipe || (LOOPBACK.has(host) && allowedPorts.has(port))) return connect.apply(this, args);
  const error = refusal(`${host}:${port}`);
  this.connecting = true;
  process.nextTick(() => this.destroy(error));
  return this;
};

for (const method of ["connect", "send"]) {
  dgram.Socket.prototype[method] = function () {
    throw refusal("a UDP address");
  };
}

for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  for (const method of Object.getOwnPropertyNames(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name))) {
    const original = owner[method];
    owner[method] = function (host, ...rest) {
      if (method === "lookup" && (LOOPBACK.has(host) || net.isIP(host))) return original.call(this, host, ...rest);
      const error = refusal(host);
      return typeof rest.at(-1) === "function" ? process.nextTick(rest.at(-1), error) : Promise.reject(error);
    };
    Object.defineProperties(owner[method], Object.getOwnPropertyDescriptors(original));
  }
}
syncBuiltinESMExports();
