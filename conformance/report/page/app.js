// Drawing the view that the address names, and keeping the controls, the focus and the history in step with it.
const VIEWS = new Map([["", overview], ["cases", caseList], ["case", caseView], ["compare", comparison], ["terms", () => []]]);
const TABS = { "": "Overview", cases: "Cases", compare: "Compare", terms: "Terms" };
const form = byId("filters");
let drawnView = null;
let isTyping = false;

function drawFilters() {
  for (const [name, field] of Object.entries(FILTERS)) {
    const values = distinct(results.map((result) => result[field])).sort();
    const options = values.filter(Boolean).map((value) => new Option(visible(value), value));
    const label = make("label", {}, name[0].toUpperCase() + name.slice(1), make("select", { name }, new Option("all", ""), options));
    label.dataset.choices = values.length;
    byId("selects").append(label);
  }
  byId("more-filters").open = matchMedia("(min-width: 48rem)").matches;
}

function showFilters(state, view) {
  form.hidden = view === "case" || view === "terms";
  form.elements.q.value = state.get("q") ?? "";
  for (const name of Object.keys(FILTERS)) {
    const select = form.elements[name];
    const value = state.get(name) ?? "";
    // A link may come from another report, and name what this one lacks.
    if (![...select.options].some((option) => option.value === value)) select.append(new Option(visible(value), value));
    select.value = value;
    select.classList.toggle("set", Boolean(value));
    select.parentElement.hidden = (!value && select.parentElement.dataset.choices < 2) || (view === "compare" && name === "adapter");
  }
  const active = Object.keys(FILTERS).filter((name) => state.get(name)).map((name) => state.get(name));
  form.querySelector("summary").textContent = visible(active.length ? `Filters: ${active.join(", ")}` : "Filters");
}

function draw() {
  const state = currentState();
  const view = VIEWS.has(state.get("view")) ? state.get("view") : "";
  const tab = (name) => make("a", { href: address({ view: name, cause: "" }), "aria-current": name === view ? "page" : undefined }, TABS[name]);
  const focused = document.activeElement.id;
  document.querySelector("nav").replaceChildren(...Object.keys(TABS).map(tab));
  showFilters(state, view);
  byId("terms").hidden = view !== "terms";
  byId("view").replaceChildren(...VIEWS.get(view)().filter(Boolean));
  if (focused) byId(focused)?.focus();
  if (drawnView !== null && drawnView !== view) scrollTo(0, 0);
  drawnView = view;
}

function go(target, { replace = false } = {}) {
  if (target === (location.hash || "#")) return;
  history[replace ? "replaceState" : "pushState"](null, "", target);
  draw();
}

function focusHeading() {
  document.querySelector(drawnView === "terms" ? "#terms h2" : "#view h2").focus({ preventScroll: true });
}

function follow(event) {
  const anchor = event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  isTyping = false;
  const target = anchor.getAttribute("href");
  if (anchor.dataset.next) {
    go(target, { replace: true });
    document.querySelectorAll(".list > li, #comparison tbody tr")[anchor.dataset.next]?.querySelector("a").focus();
    return;
  }
  // Back then returns to this very link.
  history.replaceState({ link: target, scroll: scrollY }, "");
  go(target);
  focusHeading();
}

function returnToView() {
  isTyping = false;
  draw();
  const left = [...document.querySelectorAll("#view a")].find((anchor) => anchor.getAttribute("href") === history.state?.link);
  if (left) left.focus({ preventScroll: true });
  scrollTo(0, history.state?.scroll ?? 0);
}

form.addEventListener("input", ({ target }) => {
  // A search is one step in the history, however many keys it takes.
  go(address({ [target.name]: target.value }), { replace: isTyping && target.name === "q" });
  isTyping = target.name === "q";
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("reset").addEventListener("click", () => {
  isTyping = false;
  go(address(NO_FILTERS));
});
document.addEventListener("click", follow);
addEventListener("popstate", returnToView);
history.scrollRestoration = "manual";
drawFilters();
returnToView();
