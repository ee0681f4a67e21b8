"use strict";
const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const words = JSON.parse(byId("words").textContent);

// The worst verdict comes first.
const SIGNS = { error: "!", fail: "✗", gap: "△", known: "○", pass: "✓" };
const VERDICTS = Object.keys(SIGNS);
const CHANGES = { regression: "regression", changed: "fails in another way", new: "new case", fixed: "fixed" };
const CONDITIONS = ["control", "context-overflow", "image-count", "request-size", "output-limit", "incomplete", "passthrough", "transport"];
const FILTERS = { verdict: "Verdict", change: "Change", framework: "Framework", protocol: "Protocol", mode: "Mode", level: "Level" };
const PAGE = 100;

const results = [...report.results, ...report.scenarios];
const names = new Set(report.results.map((result) => result.adapter));
for (const result of results) {
  // The agent `x_loop` shares the row of the adapter `x`.
  const stem = result.adapter.replace(/_loop$/, "");
  result.row = result.kind === "scenario" && names.has(stem) ? stem : result.adapter;
  result.mode = result.stream ? "stream" : "plain";
  result.label = `${result.case}:${result.mode}`;
  result.column = result.kind === "scenario" ? "loop" : result.condition;
  const problems = result.problems.map((problem) => `${problem.code} ${problem.cause}`);
  result.words = [result.adapter, result.label, result.provider, ...problems].join(" ").toLowerCase();
}
const adapters = distinct(results.map((result) => result.row)).sort();
const place = (list, value) => (list.includes(value) ? list.indexOf(value) : list.length);
const columns = distinct(results.map((result) => result.column)).sort().sort((a, b) => place(CONDITIONS, a) - place(CONDITIONS, b));
const urgency = (r) => (r.fails_run ? place(Object.keys(CHANGES), r.change) : 9) * 10 + VERDICTS.indexOf(r.verdict);
results.sort((a, b) => urgency(a) - urgency(b));

let filtered = results;
let listed = results;
let chosen = null;

function distinct(values) {
  return [...new Set(values)];
}

// Strings become text nodes, so nothing in a report is ever read as markup.
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Control characters and direction overrides are spelled out, as in the other formats.
function plain(text) {
  return text.replace(/[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function groupBy(items, field) {
  const groups = new Map();
  for (const item of items) (groups.get(item[field]) ?? groups.set(item[field], []).get(item[field])).push(item);
  return groups;
}

function tally(items) {
  const groups = groupBy(items, "verdict");
  return VERDICTS.filter((verdict) => groups.has(verdict)).map((verdict) => [verdict, groups.get(verdict).length]);
}

function badge(verdict, text) {
  return make("span", { class: `badge ${verdict}` }, `${SIGNS[verdict]} ${text}`);
}

function drawFilters() {
  for (const [field, title] of Object.entries(FILTERS)) {
    const values = distinct(results.map((result) => result[field])).sort();
    if (values.length < 2) continue;
    const options = values.filter(Boolean).map((value) => new Option(plain(value), value));
    const select = make("select", { id: field }, new Option("all", ""), ...options);
    byId("filters").append(make("label", {}, title, select));
  }
}

function applyFilters() {
  const terms = byId("search").value.toLowerCase().split(/\s+/);
  const wanted = [...document.querySelectorAll("#filters select")].filter((s) => s.value).map((s) => [s.id, s.value]);
  filtered = results.filter((r) => wanted.every(([field, value]) => r[field] === value) && terms.every((term) => r.words.includes(term)));
  byId("legend").replaceChildren(...tally(filtered).map(([verdict, count]) => badge(verdict, `${count} ${verdict}`)));
  drawMatrix();
  choose(null);
}

function drawMatrix() {
  const heads = ["Adapter", ...columns].map((name) => make("th", { scope: "col", role: "columnheader" }, make("span", {}, plain(name))));
  const byAdapter = groupBy(filtered, "row");
  const rows = adapters.filter((adapter) => byAdapter.has(adapter)).map((adapter) => {
    const cells = groupBy(byAdapter.get(adapter), "column");
    const name = make("th", { scope: "row", role: "rowheader" }, plain(adapter));
    return make("tr", { role: "row" }, name, ...columns.map((column) => cell(adapter, column, cells.get(column))));
  });
  byId("matrix").replaceChildren(make("thead", {}, make("tr", { role: "row" }, ...heads)), make("tbody", {}, ...rows));
  byId("matrix").querySelector("button")?.setAttribute("tabindex", 0);
}

function cell(adapter, column, items) {
  if (!items) return make("td", { role: "cell", class: "quiet", "aria-label": "no case" }, "·");
  const counts = tally(items);
  const [worst] = counts[0];
  const name = plain(`${adapter}, ${column}`);
  const title = `${name}: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(", ")}`;
  const attributes = { type: "button", class: worst, tabindex: -1, title, "aria-label": title, "aria-pressed": false };
  const passes = items.filter((item) => item.verdict === "pass").length;
  const button = make("button", attributes, make("span", {}, SIGNS[worst]), ` ${passes}/`, make("wbr", {}), `${items.length}`);
  button.addEventListener("click", () => {
    choose({ button, name, items });
    byId("cases-title").focus();
    byId("cases-title").scrollIntoView();
  });
  return make("td", { role: "cell" }, button);
}

// The matrix is one stop for Tab, and the arrow keys move within it.
function moveInMatrix(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step) return;
  event.preventDefault();
  let td = event.target.closest("td");
  do td = byId("matrix").rows[td.parentElement.rowIndex + step[0]]?.cells[td.cellIndex + step[1]];
  while (td && !td.querySelector("button"));
  td?.querySelector("button").focus();
}

function choose(cell) {
  chosen?.button.setAttribute("aria-pressed", false);
  cell?.button.setAttribute("aria-pressed", true);
  chosen = cell;
  listed = cell?.items ?? filtered;
  byId("cases-title").textContent = cell ? `Cases: ${cell.name}` : "Cases";
  byId("clear").hidden = !cell;
  byId("cases").replaceChildren();
  listMore();
}

function listMore() {
  const start = byId("cases").children.length;
  const rows = listed.slice(start, start + PAGE).map(row);
  byId("cases").append(...rows);
  byId("count").textContent = `Showing ${start + rows.length} of ${listed.length}, the most urgent first.`;
  byId("more").hidden = start + rows.length >= listed.length;
  return rows;
}

function row(result) {
  const change = result.change ? [make("span", { class: "badge change" }, CHANGES[result.change]), " "] : [];
  const gist = make("span", { class: "quiet" }, plain([result.adapter, ...result.problems.slice(0, 1).map((p) => p.cause)].join(": ")));
  const details = make("details", {}, make("summary", {}, badge(result.verdict, result.verdict), " ", ...change, plain(result.label), gist));
  details.addEventListener("toggle", () => details.append(account(result)), { once: true });
  return details;
}

function account(result) {
  const exchange = report.exchanges.find((e) => e.case === result.case && e.protocol === result.protocol && e.modes.includes(result.mode));
  const facts = [
    ["Expected", result.expected.map((outcome) => words.duties[outcome]).join(", or ")],
    ["Why", result.why],
    ["Observed", [result.observed, result.happened].filter(Boolean).join(": ")],
    ...result.problems.map((problem) => ["Problem", `[${problem.code}] ${problem.message}`]),
    ...distinct(result.problems.map((problem) => problem.hint)).map((hint) => ["Hint", hint]),
    ...result.notes.map((note) => ["Note", note]),
    ["Listed as", result.before],
    ["Reason", result.reason],
    ["Next", result.fails_run && words.topics[result.change]?.advice],
    ["Source", [`${result.provider} (${result.level}, ${result.provenance})`, exchange?.source].filter(Boolean).join(": ")],
    ["Rerun", [result.rerun]],
    ["Wire", exchange?.wire ?? result.sent],
  ];
  const value = (text) => (Array.isArray(text) ? make("pre", { tabindex: 0 }, text.map(plain).join("\n")) : plain(text));
  return make("dl", {}, ...facts.flatMap(([label, text]) => (text ? [make("dt", {}, label), make("dd", {}, value(text))] : [])));
}

byId("filters").addEventListener("input", applyFilters);
byId("matrix").addEventListener("keydown", moveInMatrix);
byId("matrix").addEventListener("focusin", (event) => {
  byId("matrix").querySelector('[tabindex="0"]').tabIndex = -1;
  event.target.tabIndex = 0;
});
byId("more").addEventListener("click", () => listMore()[0].querySelector("summary").focus());
byId("clear").addEventListener("click", () => {
  chosen.button.focus();
  choose(null);
});
drawFilters();
applyFilters();
