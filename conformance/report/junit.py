"""JUnit XML: a suite for each adapter, and one more for what is wrong with the run as a whole."""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.model.result import Result
from conformance.privacy.masking import one_line
from conformance.report import sections
from conformance.report.model import Report
from conformance.report.terminal import explain

_RUN = "llm-conformance"


def to_junit(report: Report) -> str:
    root = Element("testsuites", name=_RUN)
    for adapter, results in groupby(report.results, key=lambda result: result.adapter):
        suite = SubElement(root, "testsuite", name=one_line(adapter))
        suite.extend([_of_result(result) for result in results])
    if others := _of_run(report):
        SubElement(root, "testsuite", name=_RUN).extend(others)
    for element in (root, *root):
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        element.attrib |= {name: str(len(element.findall(f".//{tag}"))) for name, tag in tags.items()} | {"time": "0"}
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _of_result(result: Result) -> Element:
    case = _case(result.adapter, result.label)
    case.attrib |= {"file": one_line(result.file), "line": str(result.line)}
    if result.verdict != "pass" or result.fails_run:
        tag = "error" if result.verdict == "error" else "failure" if result.fails_run else "skipped"
        _mark(case, tag, sections.headline(result), explain(result))
    return case


def _of_run(report: Report) -> list[Element]:
    cases = [
        _mark(_case(e.adapter, e.label), "failure", sections.stale_line(report, e), sections.STALE_ADVICE)
        for e in report.stale
    ]
    if report.interruptions or not report.results:
        reasons = "\n".join(map(one_line, report.interruptions))
        cases.append(_mark(_case(_RUN, "the run is complete"), "error", sections.status_of(report), reasons))
    left_out = {(skip.adapter, skip.protocol): skip.reason for skip in report.skipped if not skip.case}
    return cases + [_mark(_case(*names), "skipped", reason, "") for names, reason in left_out.items()]


def _case(adapter: str, name: str) -> Element:
    return Element("testcase", classname=one_line(adapter), name=one_line(name), time="0")


def _mark(case: Element, tag: str, message: str, text: str) -> Element:
    SubElement(case, tag, message=one_line(message)).text = text
    return case
