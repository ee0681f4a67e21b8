// The first view: causes, and then adapters against conditions.
const FIRST_CAUSES = 5;
const ADAPTERS_NAMED = 6;

function overview() {
  const items = filtered();
  return items.length ? [causes(items), matrix(items)] : nothingMatches();
}

function causes(items) {
  const findings = findingsIn(items);
  if (!findings.length) return make("section", {}, heading("Causes"), quiet(`None: ${plural(items.length, "case")} passed.`));
  const [shown, more] = paged(findings, FIRST_CAUSES);
  const title = heading(`${plural(findings.length, "cause")}, the most urgent first`);
  return make("section", {}, title, make("ol", { id: "causes", class: "list" }, shown.map(cause)), more);
}

function cause(group) {
  const [example] = group;
  const byAdapter = [...groupBy(group, (result) => result.adapter)].map(([name, items]) => `${name} (${items.length})`);
  if (byAdapter.length > ADAPTERS_NAMED) byAdapter.splice(ADAPTERS_NAMED - 1, Infinity, `${byAdapter.length - ADAPTERS_NAMED + 1} more`);
  const title = link({ view: "cases", cause: example.findingName }, example.cause);
  const count = make("span", { class: "count" }, plural(group.length, "case"));
  return make("li", {}, make("div", {}, badges(example), title, " ", count), quiet(byAdapter.join(", ")), whyAGap(group));
}

function whyAGap(group) {
  const reasons = distinct(group.map((result) => result.problems[0]?.leniency)).filter(Boolean);
  const others = reasons.length > 1 ? " Other cases give other reasons." : "";
  return reasons.length && quiet(`Why a gap and not a fail: ${reasons[0]}${others}`);
}

function matrix(items) {
  const present = new Set(items.map((result) => result.column));
  const columns = conditions.filter((condition) => present.has(condition));
  const byAdapter = groupBy(items, (result) => result.row);
  const heads = ["Adapter", ...columns].map((name) => make("th", { scope: "col", role: "columnheader" }, term(name)));
  const rows = adapters.filter((adapter) => byAdapter.has(adapter)).map((adapter) => {
    const cells = groupBy(byAdapter.get(adapter), (result) => result.column);
    const name = make("th", { scope: "row", role: "rowheader" }, adapter);
    return make("tr", { role: "row" }, name, columns.map((column) => cell(adapter, column, cells.get(column))));
  });
  const head = make("thead", {}, make("tr", { role: "row" }, heads));
  const table = make("table", { id: "matrix", role: "table", "aria-label": "Adapters against conditions" }, head, make("tbody", {}, rows));
  table.querySelector("a").tabIndex = 0;
  table.addEventListener("keydown", moveInMatrix);
  table.addEventListener("focusin", (event) => {
    table.querySelector('[tabindex="0"]').tabIndex = -1;
    event.target.tabIndex = 0;
  });
  const legend = make("p", { id: "legend" }, countVerdicts(items).map(([verdict, count]) => badge(verdict, `${count} ${verdict}`)));
  const guide = quiet("A cell counts the cases that do not pass, and its bar shows their share. ", link({ view: "terms" }, "What the terms mean"));
  return make("section", {}, heading("Adapters against conditions"), guide, legend, make("div", { class: "scroller" }, table));
}

function cell(adapter, condition, items) {
  if (!items) return make("td", { role: "cell", class: "empty", "aria-label": "no case" }, "·");
  const counts = countVerdicts(items);
  const faults = counts.filter(([verdict]) => verdict !== "pass");
  const title = visible(`${adapter}, ${condition}: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(", ")}`);
  const signs = faults.flatMap(([verdict, count]) => [make("b", { class: verdict }, `${SIGNS[verdict]}\u00a0${count}`), " "]);
  const figure = faults.length ? [...signs, `of\u00a0${items.length}`] : `${SIGNS.pass} all\u00a0${items.length}`;
  const bar = make("span", { class: "bar" }, faults.map(([verdict, count]) => {
    const part = make("span", { class: verdict });
    part.style.width = `${(100 * count) / items.length}%`;
    return part;
  }));
  // Only a cell in which at least half of the cases are at fault is filled, in the colour of the commonest fault.
  const isMostly = 2 * faults.reduce((sum, [, count]) => sum + count, 0) >= items.length;
  const [commonest] = [...faults].sort((a, b) => b[1] - a[1])[0] ?? ["pass"];
  const look = `${commonest} ${faults.length && !isMostly ? "few" : ""}`;
  const attributes = { href: address({ view: "cases", adapter, condition }), class: look, tabindex: -1, title, "aria-label": title };
  return make("td", { role: "cell" }, make("a", attributes, make("small", {}, condition), make("span", {}, figure), bar));
}

// The matrix is one stop for Tab, and the arrow keys move within it.
function moveInMatrix(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  let td = event.target.closest("td");
  do td = event.currentTarget.rows[td.parentElement.rowIndex + step[0]]?.cells[td.cellIndex + step[1]];
  while (td && !td.querySelector("a"));
  td?.querySelector("a").focus();
}
