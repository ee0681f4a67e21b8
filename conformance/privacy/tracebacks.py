"""Describing a stranger's exception in one line, with none of the kit's frames."""

import os
import sysconfig
import traceback
from pathlib import Path

from conformance.privacy.masking import excerpt

_KIT = str(Path(__file__).parents[1]) + os.sep
_LIBRARIES = (*{sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")}, "<")


def describe(error: BaseException) -> str:
    kind = type(error)
    package = str(kind.__module__).partition(".")[0]
    name = kind.__name__ if package == "builtins" else f"{package}.{kind.__name__}"
    try:
        text = str(error)
    except BaseException:
        text = "<its str() raised>"
    stack = traceback.StackSummary.extract(traceback.walk_tb(error.__traceback__), lookup_lines=False)
    return excerpt(f"{name}: {text}" if text else name) + locate(stack)


def locate(stack: traceback.StackSummary) -> str:
    """The innermost line of the user's own code, if there is one."""
    own = [frame for frame in stack if not frame.filename.startswith((_KIT, *_LIBRARIES))]
    return excerpt(f" (at {Path(own[-1].filename).name}:{own[-1].lineno})") if own else ""
