"""Running a reply's tool calls, so that whatever happens each has a result that can be sent."""

import asyncio
import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json, to_jsonable_python

from reference_loop.messages import Content, Image, ToolCall, ToolMessage, without_blanks
from reference_loop.text import well_formed, well_formed_throughout
from reference_loop.tools import PORTABLE_NAME, Tool

_NOT_STARTED = "The run was interrupted before this call began. It did not run."
_INTERRUPTED = "The run was interrupted before this call returned. It may or may not have taken effect."


def sendable_calls(calls: Sequence[ToolCall], tools: Mapping[str, Tool]) -> list[ToolCall]:
    """The calls as history keeps them: a provider would reject every later request that held a malformed one."""
    kept: dict[str, ToolCall] = {}
    for call in calls:
        call_id = call.id
        while not call_id or call_id in kept:
            call_id = f"{call_id or 'call'}_{len(kept)}"
        name = call.name if call.name in tools or PORTABLE_NAME.fullmatch(call.name) else "unknown_tool"
        arguments = call.arguments if _parse(call.arguments) else "{}"
        kept[call_id] = call.model_copy(update={"id": call_id, "name": name, "arguments": arguments})
    return list(kept.values())


def pending_result(call: ToolCall) -> ToolMessage:
    """A result that is true until `run_call` fills it in, and stays true if it never does."""
    return ToolMessage(tool_call_id=call.id, name=call.name, content=_NOT_STARTED, is_error=True)


async def run_call(call: ToolCall, tools: Mapping[str, Tool], result: ToolMessage) -> None:
    """Run one call, and write what it returned or raised into `result`."""
    tool, arguments = tools.get(call.name), _parse(call.arguments)
    if tool is None:
        _fail(result, f"There is no tool named {call.name!r}. The tools are: {', '.join(tools) or 'none'}.")
        return
    if arguments is None:
        _fail(result, f"The tool did not run: its arguments are not a valid JSON object: {call.arguments[:200]!r}")
        return

    result.content = _INTERRUPTED

    def start() -> Any:
        # A thread cannot be cancelled, so it writes its own result: one that comes late is still kept.
        try:
            value = tool.function(**arguments)
            if inspect.isawaitable(value):
                return value
            _succeed(result, value)
        except (Exception, SystemExit) as error:  # argparse and click exit on bad input.
            _fail(result, error)
        return None

    awaitable = start() if inspect.iscoroutinefunction(tool.function) else await asyncio.to_thread(start)
    if awaitable is not None:
        try:
            _succeed(result, await awaitable)
        except (Exception, SystemExit) as error:
            _fail(result, error)
        except asyncio.CancelledError as error:
            if (run := asyncio.current_task()) and run.cancelling():
                raise
            _fail(result, error)  # Only something that the tool awaited was cancelled.


def _parse(arguments: str) -> dict[str, Any] | None:
    """The arguments, or None if they are no JSON object. Some servers send no text for a call that takes none."""
    try:
        value = from_json(arguments.strip().encode() or b"{}", allow_inf_nan=False)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def _succeed(result: ToolMessage, value: object) -> None:
    items = value if isinstance(value, list | tuple) else [value]
    content: Content
    if any(isinstance(item, Image) for item in items):
        content = [item if isinstance(item, Image) else _text(item) for item in items]
    else:
        content = _text(value)
    result.content, result.is_error = without_blanks(content) or "(no output)", False


def _fail(result: ToolMessage, problem: BaseException | str) -> None:
    result.content = _text(problem if isinstance(problem, str) else f"{type(problem).__name__}: {problem}")


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return well_formed(value)
    plain = to_jsonable_python(well_formed_throughout(value), fallback=str, bytes_mode="base64")
    return to_json(well_formed_throughout(plain)).decode()
