// The report's results, and the address that says which of them to show.
const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const { fields, values, rows } = report.results;
const results = rows.map((row) => Object.fromEntries(fields.map((field, index) => [field, values[row[index]]])));

// The worst verdict comes first.
const SIGNS = { error: "!", fail: "✗", gap: "△", known: "○", pass: "✓" };
const VERDICTS = Object.keys(SIGNS);
const CONDITIONS = ["control", "context-overflow", "image-count", "request-size", "output-limit", "incomplete", "passthrough", "transport", "sequence", "loop"];
// Each filter's name in the address, and the field of a result that it reads.
const FILTERS = {
  adapter: "row", condition: "column", verdict: "verdict", change: "change", provider: "provider",
  protocol: "protocol", framework: "framework", mode: "mode", level: "level",
};

const clients = new Set(results.filter((result) => result.kind !== "scenario").map((result) => result.adapter));
for (const result of results) {
  // The agent `x_loop` shares the row of the adapter `x`.
  const stem = result.adapter.replace(/_loop$/, "");
  result.row = result.kind === "scenario" && clients.has(stem) ? stem : result.adapter;
  result.column = { scenario: "loop", sequence: "sequence" }[result.kind] ?? result.condition;
  result.mode = result.stream ? "stream" : "plain";
  result.label = `${result.case}:${result.mode}`;
  result.id = `${result.adapter}[${result.label}]`;
  result.cause = result.problems[0]?.cause ?? (result.change === "fixed" ? "the baseline lists a case that now passes" : "");
  // Unlike the number of its finding, this name means the same in the next run's report.
  result.findingName = [result.verdict, result.change, result.cause].filter(Boolean).join(": ");
}
const resultsById = new Map(results.map((result) => [result.id, result]));
const adapters = distinct(results.map((result) => result.row)).sort();
const place = (condition) => (CONDITIONS.includes(condition) ? CONDITIONS.indexOf(condition) : CONDITIONS.length);
const conditions = distinct(results.map((result) => result.column)).sort().sort((a, b) => place(a) - place(b));

function distinct(values) {
  return [...new Set(values)];
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function countVerdicts(items) {
  const groups = groupBy(items, (item) => item.verdict);
  return VERDICTS.filter((verdict) => groups.has(verdict)).map((verdict) => [verdict, groups.get(verdict).length]);
}

// `finding` and `rank` come from the code that orders the terminal's findings. Only their sizes depend on the filters.
function findingsIn(items) {
  const groups = [...groupBy(items.filter((item) => item.cause), (item) => item.finding).values()];
  for (const group of groups) group.sort((a, b) => a.rank - b.rank);
  return groups.sort((a, b) => a[0].rank - b[0].rank || b.length - a.length || a[0].finding - b[0].finding);
}

function searchText(result) {
  const problems = result.problems.flatMap((problem) => [problem.code, problem.cause, problem.message]);
  const texts = [result.id, result.rerun, result.provider, result.exception, result.happened, result.sent, result.reason];
  return [...texts, ...problems].join("\n").toLowerCase();
}

function filtered(ignored = "") {
  const state = currentState();
  const wanted = Object.entries({ ...FILTERS, cause: "findingName" }).filter(([name]) => name !== ignored && state.get(name));
  const terms = (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return results
    .filter((result) => wanted.every(([name, field]) => result[field] === state.get(name)))
    .filter((result) => terms.every((term) => (result.searchText ??= searchText(result)).includes(term)));
}

// All that a view shows is in the address, so links, reload, Back and Forward need nothing else.
function currentState() {
  return new URLSearchParams(location.hash.slice(1));
}

function address(changes) {
  const state = currentState();
  for (const [name, values] of Object.entries({ open: "", show: "", ...changes })) {
    state.delete(name);
    for (const value of [values].flat()) if (value) state.append(name, value);
  }
  return `#${state}`;
}

const NO_FILTERS = Object.fromEntries(["q", "cause", ...Object.keys(FILTERS)].map((name) => [name, ""]));
