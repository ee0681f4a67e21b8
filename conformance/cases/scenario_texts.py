"""What is said in a scenario. Each text has a mark, by which the rules find it wherever a loop has put it."""

import re

SYSTEM_PROMPT = "You are the harbour master's assistant. Follow standing order SO-17."
SYSTEM_MARK = "SO-17"
ANSWER = "The harbour is in good order."
PREAMBLE = "I will look."
SUMMARY_MARK = "Digest DG-90"
UNFINISHED_MARK = "Draft DR-55"
FAILURE = "The pump is jammed."

# None of these words may be one that the rules look for in a loop's own notices.
_FILLER = "The tide rose over the old stone quay and the boats swung on their moorings. "
_RESULT = re.compile(r"Result of (entry-\d+)\.")
_LABEL = re.compile(r"entry-\d+")
_SUMMARY = re.compile(rf"(?:{SUMMARY_MARK}|{UNFINISHED_MARK})/\d+")


def padded(text: str, length: int) -> str:
    return f"{text} {_FILLER * (length // len(_FILLER) + 1)}"[: max(length, len(text))].strip()


def job_mark(run: int) -> str:
    return f"HB-{41 + run}"


def task(run: int, length: int = 0) -> str:
    return padded(f"Survey the harbour for job {job_mark(run)}, and report what you find.", length)


def call_label(number: int) -> str:
    return f"entry-{number}"


def label_in(arguments: str) -> str:
    return found[0] if (found := _LABEL.search(arguments)) else ""


def result(label: str, length: int = 0) -> str:
    return padded(f"Result of {label}.", length)


def results_in(text: str) -> frozenset[str]:
    """The labels of the calls whose results are in the text."""
    return frozenset(_RESULT.findall(text))


def summary(request: int, subject: str, *, finished: bool) -> str:
    return f"{SUMMARY_MARK if finished else UNFINISHED_MARK}/{request}: {subject} is under way."


def summaries_in(text: str) -> frozenset[str]:
    return frozenset(_SUMMARY.findall(text))


def without_summaries(text: str) -> str:
    return re.sub(rf"{_SUMMARY.pattern}: [^.]*\.", "", text)


def words_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


def without_results(text: str) -> str:
    return "\n".join(line for line in text.splitlines() if not line.startswith("Result of "))
