"""The HTML page, driven in a browser."""

import re
from dataclasses import replace

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.model.result import Problem, RoundTrip
from conformance.report.case_page import exchange_of
from conformance.report.html import to_html
from conformance.report.model import Report
from conformance.report.reading import read_report
from conformance.report.terminal import summary
from tests.browser import CHROMIUM, chromium
from tests.gate_support import ABORT, CONTROL, CUT, DATA, FILTER, OVERFLOW, result

pytest.importorskip("playwright", reason="needs Playwright: pip install -e '.[browser]'")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")

PHONE = {"viewport": {"width": 360, "height": 640}}
CONTRASTS = """elements => elements.map(element => {
    const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(c => c / 255)
        .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
        .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
    const style = getComputedStyle(element), [a, b] = [light(style.color), light(style.backgroundColor)];
    return Math.max(a, b) / Math.min(a, b);
})"""
IS_IN_SIGHT = """element => {
    const box = element.getBoundingClientRect();
    return [box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(box.left + 9, y)));
}"""


def fault(case, cause, verdict="fail", leniency="", **fields):
    problem = Problem("wrong-class", cause, "It went wrong.", "A hint.", verdict, leniency)
    return result(case, verdict, problems=(problem,), **fields)


# By name and by size, the dialect's overflows would come first.
SAMPLE = Report.of_run(
    [
        *(fault(f"{OVERFLOW}-{n}", "overflows escape", level="dialect", provider="groq") for n in range(3)),
        fault(FILTER, "filters pass", exception="TeapotError", rerun=f"pytest 'test_a.py::mine[{FILTER}:plain]'"),
        fault(ABORT, "filters pass", level="dialect"),
        result(CONTROL),
        result(CUT),
        fault(FILTER, "filters pass", adapter="other"),
        fault(CUT, "cuts escape", "gap", "Its library has no such error.", adapter="other"),
        result(CONTROL, adapter="other"),
        result(ABORT, adapter="other"),
    ],
    (),
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The page must raise nothing, log nothing and load nothing but itself."""
    events, pages = [], []

    def open_page(report=SAMPLE, address="", **settings):
        file = tmp_path / "report.html"
        file.write_text(to_html(report), encoding="utf-8")
        pages.append(page := browser.new_page(**settings))
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda happening: events.append(happening))
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or events.append(request.url))
        page.goto(file.as_uri() + address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert events == []


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_causes_come_first_and_in_the_terminals_order(show):
    page = show()
    printed = [found[1] for line, _ in summary(SAMPLE) if (found := re.match(r"[A-Z]+ [\w, ]+: (.*) \(", line))]
    assert texts(page, "#causes a") == printed == ["filters pass", "overflows escape", "cuts escape"]
    assert "mine (2), other (1)" in texts(page, "#causes li")[0]
    assert "Its library has no such error." in texts(page, "#causes li")[2]
    follow(page, "Cases")
    assert texts(page, "#cases a")[:4] == [f"{case}:plain" for case in (FILTER, FILTER, ABORT, f"{OVERFLOW}-0")]


def test_a_report_of_format_1_leads_with_its_regression_and_shows_no_stock_request(show):
    page = show(read_report(DATA / "report-format-1.json"))
    assert "1 regression" in page.inner_text("#status")
    assert "gone" in page.inner_text("#alerts")
    assert [text.split()[1:3] for text in texts(page, "#causes li")] == [
        ["fail", "regression"],
        ["pass", "fixed"],
        ["known", "a"],
    ]
    follow(page, "mine, incomplete: 1 fail")
    follow(page, FILTER)
    text = page.text_content("article")
    assert '"content_filter"' in text
    assert "POST" not in text


@pytest.mark.parametrize("kind", ["case", "sequence", "scenario", "gateway"])
def test_a_case_shows_the_deciding_event_first_and_what_was_really_sent(show, kind):
    case = next(case for case in Catalogue().of("openai-chat") if case.meta.id == CUT and True in case.modes)
    traffic = tuple(RoundTrip(f'POST /v1/chat/completions {{"turn": {n}}}', f"Reply number {n}") for n in (1, 2))
    shown = fault(CUT, "cuts escape", stream=True, kind=kind, traffic=traffic, duty="raise OurCutError")
    page = show(Report((shown,), exchanges=(exchange_of(case),)), "#view=cases", permissions=["clipboard-read"])
    follow(page, CUT)
    assert texts(page, "article dt")[0] == "Deciding event"
    assert re.fullmatch(r'"finish_reason": ?"length"', page.locator("article pre").first.locator("mark").inner_text())
    assert texts(page, ".traffic pre") == [trip.request for trip in traffic]
    assert all(part in page.inner_text("article") for part in ("Reply number 2", "raise OurCutError"))
    assert "api.openai.com" not in page.content()


def test_the_rerun_command_can_be_copied(show):
    page = show(address="#view=cases", permissions=["clipboard-read", "clipboard-write"])
    follow(page, FILTER)
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == f"pytest 'test_a.py::mine[{FILTER}:plain]'"


def test_every_view_survives_a_reload_back_and_forward(show):
    def snapshot():
        controls = page.locator("input, select").evaluate_all("controls => controls.map(control => control.value)")
        return page.url, page.inner_text("main"), controls

    def step(move):
        move()
        # The address changes a moment before the page is told.
        page.evaluate("new Promise(requestAnimationFrame)")
        return snapshot()

    page = show()
    moves = [
        lambda: page.get_by_label("Level").select_option("core"),
        lambda: follow(page, "filters pass"),
        lambda: page.get_by_label("Search").press_sequentially("teapot"),
        lambda: follow(page, FILTER),
        lambda: follow(page, "other"),
        lambda: follow(page, "Compare"),
        lambda: follow(page, "Terms"),
    ]
    seen = [snapshot()]
    for move in moves:
        seen.append(step(move))
        assert step(page.reload) == seen[-1]
    assert len({text for _, text, _ in seen}) == len(seen)
    assert [step(page.go_back) for _ in moves] == seen[-2::-1]
    assert [step(page.go_forward) for _ in moves] == seen[1:]


def test_two_adapters_side_by_side(show):
    page = show()
    follow(page, "Compare")
    assert "They differ in 2 of the 4 cases that both ran." in page.inner_text("#view")
    assert texts(page, "#comparison tbody th") == ["incomplete/vllm-abort", "output-limit/text"]
    page.get_by_label("Verdict").select_option("gap")
    assert texts(page, "#comparison td") == ["✓ pass (plain)", "△ gap cuts escape (plain)"]
    follow(page, "output-limit/text")
    first, second = (article.bounding_box() for article in page.locator("article").all())
    assert (first["y"], first["x"] < second["x"]) == (second["y"], True)


def test_search_filters_and_reset(show):
    page = show(address="#view=cases")
    for words in ("teapoterror", f"pytest 'test_a.py::mine[{FILTER}:plain]'", f"mine[{FILTER}:plain]"):
        page.get_by_label("Search").fill(words)
        assert texts(page, "#cases a") == [f"{FILTER}:plain"]
    page.get_by_label("Provider").select_option("groq")
    assert page.inner_text("#view h2") == "No case matches"
    page.get_by_label("Search").fill("")
    assert len(texts(page, "#cases a")) == 3
    page.get_by_role("button", name="Reset").click()
    assert len(texts(page, "#cases a")) == len(SAMPLE.results)


@pytest.mark.parametrize(
    ("address", "heading"),
    [
        ("#view=case&open=absent", "This report has no such case"),
        ("#adapter=absent", "No case matches"),
        ("#view=constructor&show=x&%", "3 causes, the most urgent first"),
        ("#view=compare&left=absent", "Compare"),
    ],
)
def test_a_link_from_another_report_says_what_is_missing(show, address, heading):
    assert texts(show(address=address), "#view h2")[0] == heading


def test_a_cell_counts_what_the_legend_counts_and_looks_as_bad_as_it_is(show):
    few = [result(f"openai-chat/control/{n}", "fail" if n < 4 else "pass") for n in range(150)]
    page = show(Report((*few, *(result(f"{CUT}{n}", "fail") for n in range(5)))))
    assert [text.split() for text in texts(page, "#matrix a")] == [["✗", "4", "of", "150"], ["✗", "5", "of", "5"]]
    assert "9 fail" in page.inner_text("#legend")
    colours = page.locator("#matrix a").evaluate_all("cells => cells.map(a => getComputedStyle(a).backgroundColor)")
    assert colours[0] != colours[1]
    assert all(page.locator("#matrix abbr").evaluate_all("terms => terms.map(term => term.title)"))


def test_the_keyboard_reaches_a_case_and_back_returns_to_its_cell(show):
    page = show()
    page.get_by_role("link", name="What the terms mean").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text(":focus") == "1 case, the most urgent first"
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert "cuts escape" in page.inner_text("article")
    page.go_back()
    page.go_back()
    assert page.get_attribute("#matrix :focus", "aria-label") == "other, output-limit: 1 gap"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_reads_on_a_phone_in_either_scheme_and_without_colour(show, scheme):
    verdicts = ("pass", "fail", "gap", "known", "error")
    results = [
        result(f"openai-chat/condition-{n}/{'x' * 90}", verdicts[(n + row) % 5], adapter=f"{row}" * 70)
        for row in range(5)
        for n in range(9)
    ]
    page = show(Report(tuple(results)), color_scheme=scheme, **PHONE)
    assert len({text.split()[1] for text in texts(page, "#matrix a")}) == len(verdicts)
    assert min(page.locator("body, #status, #matrix a").evaluate_all(CONTRASTS)) >= 4.5
    is_white = page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert is_white == (scheme == "light")
    page.locator("#matrix a").last.focus()
    for _ in range(4):
        page.keyboard.press("ArrowUp")
        assert page.locator(":focus").evaluate(IS_IN_SIGHT)
    for name in ("Overview", "Cases", "x" * 90, "Compare", "Terms"):
        follow(page, name)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_markup_in_a_report_stays_text(show):
    markup = "</script><!--<img src=x onerror=alert(1)>$status&view=#"
    bad = result(verdict="fail", text=markup, adapter=markup, condition=markup, notes=(markup,), rerun=markup)
    page = show(Report((bad, replace(bad, adapter="__proto__", framework=markup)), interruptions=(markup,)))
    page.locator("#matrix a").first.click()
    follow(page, CUT)
    assert markup in page.inner_text("article dl")
    assert page.locator("img").count() == 0


def test_a_long_list_comes_a_page_at_a_time(show):
    page = show(Report(tuple(result(f"openai-chat/x/{n}") for n in range(150))), "#view=cases")
    assert page.locator("#cases li").count() == 100
    follow(page, "Show more")
    assert (page.locator("#cases li").count(), page.inner_text(":focus")) == (150, "openai-chat/x/100:plain")


def test_an_unfinished_run_says_so(show):
    assert "Incomplete" in show(Report(interruptions=("It was killed.",))).inner_text("#status")


def test_a_loop_and_a_sequence_share_the_row_of_their_adapter(show):
    loop = result("openai-chat/loop/a", adapter="mine_loop", kind="scenario")
    page = show(Report((result(), loop, result("openai-chat/sequence/a", kind="sequence"))))
    assert page.get_by_role("rowheader").all_inner_texts() == ["mine"]
    assert page.get_by_role("columnheader").all_inner_texts()[1:] == ["output-limit", "sequence", "loop"]
