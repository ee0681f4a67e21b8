"""Reads an error out of any envelope. Servers borrow each other's, so none belongs to one protocol."""

from dataclasses import replace
from typing import Any

from conformance.model.conversation import Fault
from conformance.model.wire import Response, parse_json
from conformance.protocols.framing import Event, body_text, read_events
from conformance.protocols.json_fields import at, json_text_at, text_at

AWS_ERROR_HEADER = "x-amzn-errortype"


def read_fault(response: Response) -> Fault:
    """What an error response says. A page of HTML or plain text is all message."""
    values = (parse_json(event.data) for event in read_events(response))
    found = (fault for value in values if (fault := fault_in(value) or _fields(value)).message)
    fault = next(found, None) or Fault(body_text(response).strip())
    return replace(fault, type=response.headers.get(AWS_ERROR_HEADER, "").partition(":")[0] or fault.type)


def fault_of_event(event: Event, value: Any) -> Fault | None:
    """The error that an event of a 200 reply stands for, given its parsed data."""
    if event.is_exception:
        return Fault(_fields(value).message or event.data, event.name)
    if fault := fault_in(value):
        return fault
    if event.name == "error":
        return _fields(value) if isinstance(value, dict) else Fault(event.data)
    return None


def fault_in(value: Any) -> Fault | None:
    """The error in an object that says that it is one, or that it holds one."""
    if error := at(value, "error"):
        fault = (
            _fields(error) if isinstance(error, dict) else replace(_fields(value), message=json_text_at(value, "error"))
        )
        return replace(fault, type=fault.type or text_at(value, "error_type"))
    if text_at(value, "type") in ("error", "response.error") or at(value, "object") == "error":
        return _fields(value)
    return None


def _fields(error: Any) -> Fault:
    message = json_text_at(error, "message") or json_text_at(error, "Message") or json_text_at(error, "detail")
    # OpenRouter says only "Provider returned error", and attaches the provider's own words.
    upstream = json_text_at(error, "metadata", "raw")
    kinds = [text_at(error, key) for key in ("type", "status", "error_type", "__type")]
    kinds.append(text_at(error, "metadata", "error_type"))
    kind = next((kind for kind in kinds if kind not in ("", "error", "response.error")), "")
    return Fault(f"{message}: {upstream}" if upstream else message, kind, json_text_at(error, "code"))
