"""A case's wire exchange, cut to a size that a report can carry."""

from conformance.cases.model import Case
from conformance.model.result import mode_name
from conformance.privacy.masking import mask, one_line
from conformance.report.case_page import wire_lines
from conformance.report.model import Exchange

_LONGEST_LINE = 4000
_LINES_AT_EACH_END = 100


def exchange_of(case: Case) -> Exchange:
    lines = wire_lines(case)
    if (extra := len(lines) - 2 * _LINES_AT_EACH_END) > 1:
        lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END] = [f"({extra} lines left out)"]
    source, *wire = (_shorten(mask(line)) for line in (case.meta.source, *lines))
    return Exchange(case.meta.protocol, case.meta.id, tuple(map(mode_name, case.modes)), source, tuple(wire))


def _shorten(line: str) -> str:
    """The stop reason is at the end, so the middle goes."""
    half = _LONGEST_LINE // 2
    return one_line(line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}")
