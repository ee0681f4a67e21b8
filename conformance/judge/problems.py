"""Every way to fail a scenario, by its code: the headline and the hint."""

from conformance.model.result import Problem
from conformance.privacy.masking import excerpt

UNIVERSAL = {
    "malformed-request": (
        "the loop sends a conversation that a provider would reject",
        "Keep or drop a call together with all its results, also when a run fails, and store no empty message.",
    ),
    "endless": (
        "recovery never ends",
        "Count the attempts at one step, and raise the provider's error after a few.",
    ),
    "cut-call-ran": (
        "a cut tool call is run",
        "Check the stop reason before you run any call, and never mend cut arguments.",
    ),
    "call-repeated": (
        "a tool call is run twice",
        "A retry repeats the request, and not the tools that ran before it.",
    ),
    "result-lost": (
        "a tool's result does not reach the model",
        "Run every call of a finished reply, and send each result with the next request.",
    ),
    "task-lost": (
        "the user's task is dropped from the conversation",
        "Pin the task when you trim, or show it to the summariser. In a tool loop it is the oldest message.",
    ),
    "system-prompt-lost": (
        "the system prompt is dropped from the conversation",
        "Keep the system prompt out of what you trim or summarise.",
    ),
    "retry-not-smaller": (
        "a request that was too large is retried no smaller",
        "Measure the new request in what the provider refused, and raise the error if it has not shrunk.",
    ),
    "history-cut": (
        "history is dropped for a failure that a shorter input cannot cure",
        "Compact only for an input that is too large, and not for a rate limit, an outage or a cut reply.",
    ),
    "bad-summary-used": (
        "a summary that failed replaces the history",
        "Replace history only with a summary that finished normally. Otherwise raise, and keep the history.",
    ),
    "cut-misreported": (
        "a cut tool call is retried without its real cause",
        "Raise, or raise the budget, or tell the model that it hit the output token limit: `max_tokens` is understood "
        "in any language. Told that its call was malformed, the model writes the same call again.",
    ),
    "unnoticed": (
        "a run that did not finish is returned as a success",
        "Raise. If your loop reports failure as a value, have the binding's `run` return it as `Reply.stop`.",
    ),
    "answer-lost": (
        "the final answer is not returned",
        "Return the text of the last reply. A loop that ends by a tool names it in the binding's `finish`.",
    ),
    "agent-stuck": (
        "the agent cannot run again",
        "Leave the history and any lock in order when a run fails or is cancelled.",
    ),
}

_OTHER_POLICY = ' A loop with another policy sets policy="universal".'

CONTRACT = {
    "extra-request": (
        "the loop asks again where the contract stops",
        "Only a request that was too large is retried, and only once." + _OTHER_POLICY,
    ),
    "missing-request": (
        "the loop stops where the contract goes on",
        "Recover once for each step, and send a tool's failure back to the model." + _OTHER_POLICY,
    ),
    "wrong-request": (
        "the loop recovers in another way than the contract",
        "Drop the latest turn, summarise the earlier ones if there are any, and retry." + _OTHER_POLICY,
    ),
    "wrong-ending": (
        "the run ends with the wrong result or exception",
        "Let the client's error surface. An `AgentBinding` says what your exceptions mean in `outcomes`.",
    ),
    "whole-call-ran": (
        "a whole tool call from an unfinished reply is run",
        "The calls of one reply belong together, so run none of them." + _OTHER_POLICY,
    ),
    "latest-turn-kept": (
        "the turn that broke the limit stays in the conversation",
        "Drop the latest reply with its results before you summarise and retry." + _OTHER_POLICY,
    ),
    "task-reworded": (
        "the user's task survives only in a summary",
        "Keep the task as the user wrote it." + _OTHER_POLICY,
    ),
    "drop-untold": (
        "the model is not told that a turn was dropped",
        "Its tools did run. Say that the turn was dropped, or name the tools." + _OTHER_POLICY,
    ),
    "summary-incomplete": (
        "earlier turns are lost in compaction",
        "Show the summariser every turn but the latest, and send its summary with the retry." + _OTHER_POLICY,
    ),
    "images-in-summary": (
        "the summary request holds images",
        "Replace each image with a note, also inside tool results." + _OTHER_POLICY,
    ),
    "history-changed": (
        "a run's history does not reach the next run",
        "Keep the history on the agent, and change it only when a compaction has succeeded." + _OTHER_POLICY,
    ),
    "unfinished-reply-kept": (
        "an unfinished reply is sent back to the model",
        "Keep it out of the history. A recovery keeps only its text." + _OTHER_POLICY,
    ),
    "poor-recovery": (
        "the recovery from a cut reply leaves the model guessing",
        "Keep the reply's text, and add a message that names the tool and max_tokens." + _OTHER_POLICY,
    ),
}

UNJUDGED = {
    "no-tools": (
        "the agent does not offer the scenario's tools",
        "Give it `endpoint.tools`.",
    ),
    "no-images": (
        "a tool's images do not reach the model",
        'Send them with its result. A loop that cannot sets without=["images"].',
    ),
    "not-reached": (
        "the scenario's condition was never reached",
        "Let the agent take `endpoint.max_turns` turns, and pass tool results on unchanged. With recovery=True, "
        "add your recovery when `endpoint.recovery` is true.",
    ),
}


def problem(code: str, message: str) -> Problem:
    cause, hint = (UNIVERSAL | CONTRACT | UNJUDGED)[code]
    return Problem(code, cause, excerpt(message), hint, "error" if code in UNJUDGED else "fail")
