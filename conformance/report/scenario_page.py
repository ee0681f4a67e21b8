"""One scenario in full, as plain text."""

from conformance.cases.scenario import Move, Scenario
from conformance.server.strict.transcript import UNITS


def scenario_page(scenario: Scenario, protocol: str) -> str:
    rows = [
        ("scenario", f"{scenario.id_on(protocol)} (plain and stream)"),
        ("why", scenario.why),
        ("condition", " ".join(scenario.meets)),
        ("limits", ", ".join(f"{room} {UNITS[limit]}" for limit, room in scenario.limits.items())),
        ("needs", ", ".join((*scenario.needs, *["recovery"] * scenario.recovery))),
    ]
    for number, run in enumerate(scenario.runs, 1):
        rows.append((f"run {number}", f"a task of {run.task_length} characters" if run.task_length else "a short task"))
        rows += [("  step", _move(move)) for move in run.steps]
        rows += [("  summary", _move(move)) for move in run.summaries]
        rows.append(("  contract", f"{' '.join(run.contract)}, and the run ends in {run.ends}"))
    return "\n".join(f"{label + ':':<17}{text}" for label, text in rows if text)


def _move(move: Move) -> str:
    parts = [move.event, *["with text"] * bool(move.writes)]
    for call in move.calls:
        arguments = [f"{name}={value!r}" for name, value in call.arguments.items()]
        arguments += [f"content=<{call.writes} characters{', cut' * call.cut}>"] * bool(call.writes)
        parts.append(f"calls {call.tool}({', '.join(arguments)})")
    return ", ".join(parts + ["every time"] * move.forever)
