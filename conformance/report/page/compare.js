// Two adapters side by side.
function comparison() {
  if (adapters.length < 2) return [heading("Compare"), quiet("This report has one adapter. To compare it with another, merge their JSON reports.")];
  const state = currentState();
  const left = state.get("left") ?? state.get("adapter") ?? adapters[0];
  const right = state.get("right") ?? closestTo(left);
  const items = filtered("adapter").filter((result) => result.row === left || result.row === right);
  const ranked = [...findingsIn(items).flat(), ...items.filter((result) => !result.cause)];
  // A filter picks the cases, and each then shows both adapters, whatever the other one did.
  const everything = groupBy(results.filter((result) => result.row === left || result.row === right), sharedName);
  const rows = distinct(ranked.map(sharedName)).map((name) => [name, ...[left, right].map((side) => everything.get(name).filter((r) => r.row === side))]);
  const shared = rows.filter(([, a, b]) => a.length && b.length);
  const differing = shared.filter(([, a, b]) => differ(a, b));
  const wantsAll = state.has("all");
  const [shown, more] = paged(wantsAll ? rows : differing);

  const choices = make("p", { class: "choices" }, chooser("First adapter", "left", left, { right }), chooser("Second adapter", "right", right, { left }));
  const summary = `They differ in ${differing.length} of the ${plural(shared.length, "case")} that both ran. `;
  const toggle = link({ all: wantsAll ? "" : "yes" }, wantsAll ? "Show only differences" : `Show all ${rows.length}`);
  const head = make("tr", {}, ["Case", left, right].map((name) => make("th", { scope: "col" }, name)));
  const table = make("table", { id: "comparison" }, make("thead", {}, head), make("tbody", {}, shown.map(comparedCase)));
  return [heading("Compare"), choices, make("p", {}, summary, toggle), shown.length && table, more];
}

// Protocols share the names of many cases, such as `output-limit/text`.
function sharedName(result) {
  return result.case.startsWith(`${result.protocol}/`) ? result.case.slice(result.protocol.length + 1) : result.case;
}

function closestTo(adapter) {
  const protocol = results.find((result) => result.row === adapter)?.protocol;
  return results.find((result) => result.row !== adapter && result.protocol === protocol)?.row ?? adapters.find((name) => name !== adapter);
}

function outcomeOf(result) {
  return `${result.verdict} ${result.cause}`;
}

// Like is compared with like, unless one adapter only streams and the other never does.
function differ(left, right) {
  const pairs = left.flatMap((a) => right.map((b) => [a, b]));
  const inSameMode = pairs.filter(([a, b]) => a.mode === b.mode);
  return (inSameMode.length ? inSameMode : pairs).some(([a, b]) => outcomeOf(a) !== outcomeOf(b));
}

function chooser(label, side, chosen, otherSide) {
  const select = make("select", { id: side }, adapters.map((name) => new Option(visible(name), name, false, name === chosen)));
  select.addEventListener("change", () => go(address({ ...otherSide, [side]: select.value })));
  return make("label", {}, label, select);
}

function comparedCase([name, ...sides]) {
  const modes = (alike) => make("span", { class: "count" }, `(${distinct(alike.map((result) => result.mode)).join(", ")})`);
  const outcome = (alike) => make("div", {}, badge(alike[0].verdict), ` ${alike[0].cause} `, modes(alike));
  const title = link({ view: "case", open: sides.flat().map((result) => result.id) }, name);
  const cells = sides.map((items) => make("td", {}, items.length ? [...groupBy(items, outcomeOf).values()].map(outcome) : quiet("not run")));
  return make("tr", {}, make("th", { scope: "row" }, title), cells);
}
