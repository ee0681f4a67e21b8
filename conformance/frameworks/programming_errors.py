"""Telling a slip in a client's code from an error that it meant to raise."""

import dis
from collections.abc import Iterator

# By exact class: a library's own subclass of one of these is deliberate.
_SLIPS = frozenset(
    {
        AssertionError,
        AttributeError,
        ImportError,
        IndexError,
        KeyError,
        ModuleNotFoundError,
        NameError,
        OverflowError,
        RecursionError,
        StopAsyncIteration,
        StopIteration,
        SyntaxError,
        TypeError,
        UnboundLocalError,
        ZeroDivisionError,
    }
)
SLIP_NAMES = frozenset(kind.__name__ for kind in _SLIPS)
_RAISE = {dis.opmap["RAISE_VARARGS"], dis.opmap["RERAISE"]}
_MAX_LINKS = 20


def slip_in(error: BaseException) -> BaseException | None:
    """The programming error that `error` is or holds, if any."""
    if type(error) in _SLIPS or (type(error) is ValueError and not _was_raised_by_hand(error)):
        return error
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(slip_in, error.exceptions)), None)
    # Python wraps a `next()` that ran dry inside a generator or a coroutine.
    if type(error) is RuntimeError and type(error.__cause__) in (StopIteration, StopAsyncIteration):
        return error.__cause__
    # A client may well turn a `KeyError` into "the reply is malformed". No reply explains a misspelt name.
    return next((cause for cause in _causes(error) if isinstance(cause, NameError)), None)


def _was_raised_by_hand(error: BaseException) -> bool:
    """As opposed to by Python, as `int("soon")` or a failed unpacking is."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    return frame is None or frame.tb_frame.f_code.co_code[frame.tb_lasti] in _RAISE


def _causes(error: BaseException) -> Iterator[BaseException]:
    for _ in range(_MAX_LINKS):
        if (cause := error.__cause__ or error.__context__) is None:
            return
        yield cause
        error = cause
