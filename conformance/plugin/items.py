"""What a pytest item is to the kit."""

from typing import Any

from conformance.run.subject import Subject, Trial


def trial_of(item: Any) -> Trial | None:
    trial: Trial | None = item.callspec.params.get("llm_trial") if hasattr(item, "callspec") else None
    return trial


def subject_of(item: Any) -> Subject:
    subject: Subject = item.function.llm_subject
    return subject


def adapter_name(item: Any, trial: Trial) -> str:
    """The factory's name, with the ids of any parameters that the user gave it."""
    variant = "-".join(filter(None, (part.strip("-") for part in item.callspec.id.split(trial.blank.label))))
    subject = subject_of(item)
    # Test classes that inherit one factory are different adapters.
    name = f"{item.cls.__name__}.{subject.factory.__name__}" if item.cls else subject.name
    return name + (f"[{variant}]" if variant else "")
