// Small pieces of the page. Strings become text nodes, so nothing in a report is ever read as markup.
const CHANGES = { regression: "regression", changed: "fails in another way", new: "new case", fixed: "fixed" };
const PAGE = 100;
const meanings = new Map([...document.querySelectorAll("#terms dt")].map((term) => [term.textContent, term.nextElementSibling.textContent]));

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  element.append(...children.flat().filter(Boolean).map((child) => (typeof child === "string" ? visible(child) : child)));
  return element;
}

// Control characters and direction overrides are spelled out, as in the other formats.
function visible(text) {
  return text.replace(/[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function heading(text) {
  return make("h2", { tabindex: -1 }, text);
}

function quiet(...children) {
  return make("p", { class: "quiet" }, ...children);
}

function link(changes, ...children) {
  return make("a", { href: address(changes) }, ...children);
}

function term(word) {
  return meanings.has(word) ? make("abbr", { title: meanings.get(word) }, word) : word;
}

function badge(verdict, text = verdict) {
  return make("span", { class: `badge ${verdict}`, title: meanings.get(verdict) }, `${SIGNS[verdict]} ${text}`);
}

function badges(result) {
  const change = result.change && make("span", { class: "badge change", title: meanings.get(result.change) }, CHANGES[result.change]);
  return [badge(result.verdict), " ", change, change && " "];
}

function withCode(text = "") {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

function block(lines) {
  // What decides a reply is its stop reason or its error's message.
  const deciding = /("(?:finish_?reason|stop_?reason|done_reason|reason|message)":\s*"(?:\\.|[^"\\])+")/i;
  const marked = (line) => line.split(deciding).map((part, index) => (index % 2 ? make("mark", {}, part) : part));
  return make("pre", { tabindex: 0 }, lines.map((line) => make("div", {}, marked(line))));
}

function copyable(text) {
  const code = make("pre", {}, text);
  const button = make("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      button.textContent = "Selected";
    }
  });
  return make("div", { class: "copyable" }, code, button);
}

// The part of a long list that the address asks for, and a link to more.
function paged(items, first = PAGE) {
  const size = Number(currentState().get("show")) || first;
  const href = address({ show: String(size + PAGE) });
  const more = make("a", { href, class: "more", "data-next": size }, `Show more (${items.length - size} left)`);
  return [items.slice(0, size), items.length > size && make("p", {}, more)];
}

function nothingMatches() {
  if (!results.length) return [heading("No case ran")];
  return [heading("No case matches"), make("p", {}, link(NO_FILTERS, "Clear the search and the filters"))];
}
