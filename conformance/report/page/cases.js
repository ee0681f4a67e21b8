// The list of cases, and one case in full.
function caseList() {
  const items = filtered();
  if (!items.length) return nothingMatches();
  const ranked = [...findingsIn(items).flat(), ...items.filter((result) => !result.cause)];
  const [shown, more] = paged(ranked);
  const title = heading(`${plural(items.length, "case")}, the most urgent first`);
  return [title, currentState().get("cause") && causeInBrief(ranked), make("ol", { id: "cases", class: "list" }, shown.map(caseRow)), more];
}

function causeInBrief(group) {
  const [example] = group;
  const name = make("p", {}, "Cause: ", make("b", {}, example.cause), " ", link({ cause: "" }, "Show every cause"));
  return make("div", { class: "brief" }, name, whyAGap(group), quiet(...withCode(example.problems[0]?.hint)), quiet(example.advice));
}

function caseRow(result) {
  const gist = [result.adapter, result.cause].filter(Boolean).join(": ") + (result.exception ? ` (${result.exception})` : "");
  return make("li", {}, make("div", {}, badges(result), link({ view: "case", open: result.id }, result.label)), quiet(gist));
}

function caseView() {
  const opened = currentState().getAll("open").map((id) => resultsById.get(id)).filter(Boolean);
  if (!opened.length) return [heading("This report has no such case"), make("p", {}, link({ view: "" }, "Go to the overview"))];
  const title = heading(opened.length === 1 ? opened[0].label : opened[0].case);
  return [title, quiet(link({ view: "cases" }, "List of cases")), make("div", { class: "side-by-side" }, opened.map(account)), otherAdapters(opened)];
}

function account(result) {
  const wire = report.wires.find((w) => w.case === result.case && w.modes.includes(result.mode));
  const facts = [
    ["Provider sent", result.sent],
    ["Deciding event", wire?.deciding.length && block(wire.deciding)],
    ["Expected", result.duty],
    ["Happened", result.happened || result.observed],
    ...result.problems.map((problem) => ["Problem", [make("code", {}, problem.code), ` ${problem.cause}. ${problem.message}`]]),
    ...distinct(result.problems.map((problem) => problem.leniency)).map((leniency) => ["Why a gap", leniency]),
    ["Why it matters", withCode(result.why)],
    ...distinct(result.problems.map((problem) => problem.hint)).map((hint) => ["Hint", withCode(hint)]),
    ...result.notes.map((note) => ["Note", note]),
    ["Listed as", result.before],
    ["Reason", result.reason],
    ["Next", result.advice],
    ["Rerun", result.rerun && copyable(result.rerun)],
    ["Requests", result.traffic.length && make("ol", { class: "traffic" }, result.traffic.map(roundTrip))],
    ["Whole reply", wire && make("details", {}, make("summary", {}, plural(wire.reply.length, "line")), block(wire.reply))],
    ["Source", [`${result.provider} (`, term(result.level), ", ", term(result.provenance), ")", wire?.source && `: ${wire.source}`]],
  ];
  const rows = facts.filter(([, value]) => value).flatMap(([label, value]) => [make("dt", {}, label), make("dd", {}, value)]);
  return make("article", {}, make("h3", {}, badges(result), `${result.adapter} (${result.mode})`), make("dl", {}, rows));
}

function roundTrip({ request, reply }) {
  return make("li", {}, make("pre", { tabindex: 0 }, request), quiet(`Reply: ${reply}`));
}

function otherAdapters(opened) {
  const [first] = opened;
  const others = results.filter((result) => result.label === first.label && !opened.includes(result));
  const beside = (result) => make("li", {}, badge(result.verdict), " ", link({ open: [first.id, result.id] }, result.adapter));
  return others.length && make("section", {}, make("h3", {}, "Show another adapter beside it"), make("ul", { class: "others" }, others.map(beside)));
}
