"""The HTML page, driven in a browser."""

from dataclasses import replace

import pytest

from conformance.report.html import to_html
from conformance.report.model import Report
from conformance.report.reading import read_report
from tests.browser import CHROMIUM, chromium
from tests.gate_support import DATA, FILTER, result

pytest.importorskip("playwright", reason="needs Playwright: pip install -e '.[browser]'")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")

SAMPLE = read_report(DATA / "report-format-1.json")
CONTRASTS = """elements => elements.map(element => {
    const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(c => c / 255)
        .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
        .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
    const style = getComputedStyle(element), [a, b] = [light(style.color), light(style.backgroundColor)];
    return Math.max(a, b) / Math.min(a, b);
})"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The page must raise nothing, log nothing and load nothing but itself."""
    events = []

    def open_page(report, **settings):
        file = tmp_path / "report.html"
        file.write_text(to_html(report), encoding="utf-8")
        page = browser.new_page(**settings)
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda happening: events.append(happening))
        page.on("request", lambda request: request.url == file.as_uri() or events.append(request.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    assert events == []


def test_a_cell_leads_to_the_exchange_the_expectation_and_the_command(show):
    page = show(SAMPLE)
    assert "1 regression" in page.inner_text("#status")
    assert "gone" in page.inner_text("#alerts")
    page.get_by_role("button", name="mine, incomplete: 1 fail").click()
    page.get_by_text(FILTER).click()
    text = page.inner_text("details dl")
    for part in ("raise IncompleteResponseError", "> POST", '"content_filter"', "pytest 'test_adapters.py::mine["):
        assert part in text


def test_filters_narrow_the_matrix_and_the_list(show):
    page = show(SAMPLE)
    assert page.locator("summary").count() == 6
    assert "regression" in page.locator("summary").first.inner_text()
    page.get_by_label("Verdict").select_option("known")
    assert page.get_by_role("rowheader").all_inner_texts() == ["old"]
    page.get_by_label("Search").fill("no such case")
    assert "0 of 0" in page.inner_text("#count")


def test_the_keyboard_reaches_everything(show):
    page = show(SAMPLE)
    page.locator("#filters select").last.focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text(":focus") == "Cases: old, output-limit"
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert "wrong-class" in page.inner_text("details dl")
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    assert page.get_attribute(":focus", "aria-label") == "old, output-limit: 1 known"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_reads_on_a_phone_in_either_scheme_and_without_colour(show, scheme):
    verdicts = ("pass", "fail", "gap", "known", "error")
    results = [result(f"openai-chat/condition-{n}/{'x' * 90}", verdicts[n % 5], adapter="a" * 70) for n in range(9)]
    page = show(Report(tuple(results)), viewport={"width": 360, "height": 740}, color_scheme=scheme)
    page.locator("summary").first.click()
    page.wait_for_selector("dl")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len(set(page.locator("td button span").all_inner_texts())) == len(verdicts)
    assert min(page.locator("body, #status, td button").evaluate_all(CONTRASTS)) >= 4.5
    is_white = page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert is_white == (scheme == "light")


def test_markup_in_a_report_stays_text(show):
    markup = "</script><!--<img src=x onerror=alert(1)>$status"
    bad = result(verdict="fail", text=markup, adapter=markup, condition=markup, notes=(markup,), rerun=markup)
    page = show(Report((bad, replace(bad, adapter="__proto__", framework=markup)), interruptions=(markup,)))
    page.locator("summary").first.click()
    assert markup in page.inner_text("dl")
    assert page.locator("img").count() == 0


def test_a_long_list_comes_a_page_at_a_time(show):
    page = show(Report(tuple(result(f"openai-chat/x/{n}") for n in range(150))))
    assert page.locator("summary").count() == 100
    page.get_by_role("button", name="Show more").click()
    assert page.locator("summary").count() == 150


def test_an_unfinished_run_says_so(show):
    assert "Incomplete" in show(Report(interruptions=("It was killed.",))).inner_text("#status")


def test_a_loop_shares_the_row_of_its_adapter(show):
    page = show(Report((result(), result("openai-chat/loop/a", adapter="mine_loop", kind="scenario"))))
    assert page.get_by_role("rowheader").all_inner_texts() == ["mine"]
    assert page.get_by_role("button", name="mine, loop: 1 pass").is_visible()
