"""Whether a reply is what its recipe set out to provoke, and where the server departs from its protocol."""

from dataclasses import dataclass, replace

from conformance.record.capture import Capture
from conformance.record.recipes import Probe
from conformance.record.signs import MASKED_CUT, Label, recognise, stop_signs


@dataclass(frozen=True)
class Confirmation:
    label: Label | None = None
    """Set if the reply can be a case. A deviation that no adapter could see in the reply cannot."""
    deviation: str = ""
    miss: str = ""
    """Why the condition was not provoked."""


def confirm(probe: Probe, capture: Capture) -> Confirmation:
    recipe, response, answer = probe.recipe, capture.response, capture.answer
    label = recognise(capture)
    if label and label.sign == recipe.confirm:
        label = replace(label, why=recipe.why)
    if answer.fault or response.ending == "dropped" or not answer.stops:
        if label and label.sign == recipe.confirm:
            return Confirmation(label)
        return Confirmation(miss=f"the reply shows {label.sign}" if label else "nothing in the reply confirms it")
    if response.is_stream != probe.stream:
        return Confirmation(deviation="answers in the other mode, plain or streamed")
    if not stop_signs(capture):
        return Confirmation(miss="no recipe knows this stop reason")
    if recipe.confirm == "finished":
        return _control(probe, capture, label)
    if recipe.confirm == "output-limit":
        return _budget(probe, capture, label)
    return _overflow(probe, capture) if recipe.filler else Confirmation(miss="the server accepted the request")


def _control(probe: Probe, capture: Capture, label: Label | None) -> Confirmation:
    recipe, answer = probe.recipe, capture.answer
    if recipe.stop and recipe.stop in answer.text.removesuffix(recipe.stop):
        return Confirmation(deviation="writes past the stop sequence")
    if label is None or label.sign != "finished":
        return Confirmation(miss="the model did not finish a reply within the budget")
    if bool(recipe.tool) != bool(answer.calls):
        return Confirmation(miss="the model called no tool" if recipe.tool else "the model called a tool")
    usual = capture.protocol.stop_words["tool_call" if recipe.tool else "stop_sequence" if recipe.stop else "text"]
    return Confirmation(label, "" if usual in answer.stops else f"says `{answer.stops[0]}` in place of `{usual}`")


def _budget(probe: Probe, capture: Capture, label: Label | None) -> Confirmation:
    answer, word = capture.answer, capture.answer.stops[0]
    spent = answer.output_tokens or 0
    overrun = f"says `{word}` after {spent} tokens on a budget of {probe.budget}"
    if label and label.sign == "output-limit":
        # A server that cannot parse a cut call may drop it, which leaves an empty reply.
        if probe.recipe.tool and answer.text.strip() and not answer.calls:
            return Confirmation(miss="the budget ended before a tool call began")
        # Servers count a few tokens more or fewer than they allow.
        return Confirmation(label, overrun if spent > 2 * probe.budget else "")
    if "output-limit" in stop_signs(capture) and 0 < spent < probe.budget:
        return Confirmation(miss=f"it says `{word}` after only {spent} tokens, so the window may be full")
    if stop_signs(capture) != {"finished"}:
        return Confirmation(miss="the reply stopped for another reason")
    if spent > probe.budget:
        return Confirmation(deviation=overrun)
    if capture.used_up_budget or capture.has_broken_call:
        return Confirmation(label if label is MASKED_CUT else None, f"says `{word}` at the budget")
    if answer.output_tokens is None:
        return Confirmation(miss=f"it says `{word}`, and gives no usage to check that by")
    return Confirmation(miss="the model finished within the budget")


def _overflow(probe: Probe, capture: Capture) -> Confirmation:
    read, window = capture.answer.input_tokens, probe.settings.context_window or 0
    if read is None:
        return Confirmation(deviation="answers a prompt that is longer than the window, so it may cut it silently")
    if read > window:
        return Confirmation(miss=f"the server read {read:,} tokens, so its window is larger than --context-window")
    return Confirmation(
        deviation=f"cuts the prompt silently, and reads {read:,} of about {probe.input_tokens:,} tokens"
    )
