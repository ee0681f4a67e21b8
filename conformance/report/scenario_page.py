"""One scenario in full, as plain text."""

from conformance.cases.scenario import Scenario, ScriptedCall, ScriptedReply
from conformance.server.strict.transcript import UNITS


def scenario_page(scenario: Scenario, protocol: str) -> str:
    rows = [
        ("scenario", f"{scenario.id_on(protocol)} (plain and stream)"),
        ("why", scenario.why),
        ("condition", " ".join(scenario.meets)),
        ("limits", ", ".join(f"{room} {UNITS[limit]}" for limit, room in scenario.limits.items())),
        ("needs", ", ".join((*scenario.needs, "recovery") if scenario.recovery else scenario.needs)),
        ("model", "one that signs its reasoning" if scenario.reasoning else ""),
        ("call ids", "" if scenario.call_ids == "unique" else scenario.call_ids),
    ]
    for number, run in enumerate(scenario.runs, 1):
        rows.append((f"run {number}", f"a task of {run.task_length} characters" if run.task_length else "a short task"))
        rows += [("  step", _scripted(reply)) for reply in run.steps]
        rows += [("  summary", _scripted(reply)) for reply in run.summaries]
        rows.append(("  contract", f"{' '.join(run.contract)}, and the run ends in {run.ends}"))
    return "\n".join(f"{label + ':':<17}{text}" for label, text in rows if text)


def _scripted(reply: ScriptedReply) -> str:
    parts = (reply.event, "with text" if reply.writes else "", *map(_call, reply.calls))
    return ", ".join(filter(None, parts)) + (", every time" if reply.forever else "")


def _call(call: ScriptedCall) -> str:
    arguments = [f"{name}={value!r}" for name, value in call.arguments.items()]
    if call.writes:
        arguments.append(f"content=<{call.writes} characters{', cut' if call.cut else ''}>")
    return f"calls {call.tool}({', '.join(arguments)})"
