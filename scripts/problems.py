"""Writes docs/problems.md from the table of problems: `python -m scripts.problems`."""

from itertools import groupby
from pathlib import Path

from conformance.judge.problems import problem_types

PAGE = Path(__file__).parents[1] / "docs" / "problems.md"

_INTRODUCTION = """\
# Problems

A result lists each problem that the kit found, by a code that stays the same from release to release. The last column
is the verdict that the problem leads to. [The verdicts](verdicts.md) explains them, and says when a `fail` becomes a
`gap`.

`python -m scripts.problems` writes this page from `conformance/judge/problems.toml`.
"""
_HEADINGS = {
    "subjects": "Any client or loop",
    "calls": "One call on a client",
    "sequences": "A client over time",
    "loops": "Any loop",
    "policy": "A loop that keeps the reference policy",
    "gateways": "A gateway",
}
_WORDS = {"event": "an ending", "outcome": "another outcome", "used": "plain", "mode": "stream", "streams": False}


def page() -> str:
    lines = [_INTRODUCTION]
    for group, kinds in groupby(problem_types().values(), key=lambda kind: kind.group):
        lines += [f"## {_HEADINGS[group]}", "", "| Code | What happened | What to do | Verdict |", "|---|---|---|---|"]
        for kind in kinds:
            title = kind.title.format(**_WORDS)
            hint = kind.hint.format(**_WORDS, advice="").strip() or "The report gives advice for that ending."
            verdict = "`fail` if promised" if kind.severity == "promised" else f"`{kind.severity}`"
            lines.append(f"| `{kind.code}` | {title[0].upper()}{title[1:]}. | {hint} | {verdict} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
