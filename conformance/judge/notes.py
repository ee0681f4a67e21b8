"""What is worth telling, though it is no fault."""

from conformance.model.observation import Observation


def notes_on(seen: Observation) -> tuple[str, ...]:
    notes = [f"It asked for {request}, and got a 404." for request in seen.conduct.side_requests]
    if len(seen.conduct.requests) > 1 and seen.reaction and seen.reaction.signal == "passthrough":
        notes.append("It retries errors, which is allowed. Set max_retries=0 in the factory to run without the waits.")
    if seen.reaction and seen.reaction.note:
        notes.append(seen.reaction.note)
    return tuple(notes)
