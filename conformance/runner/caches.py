"""A cached function, such as `settings()`, that is first called in a case must not give later tests the stand-ins."""

import inspect
import os
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType
from typing import Any

_ENVIRON: Any = type(os.environ)
_CACHED_FUNCTION = type(cache(int))


class CachesOfMasks:
    def __init__(self) -> None:
        self._masked: Container[str] = ()
        self._readers: dict[CodeType, dict[str, Any]] = {}
        """Each function that was running when a masked variable was read, with its module's names."""
        # Modules hold `os.environ` itself, so it is its class that has to change.
        self._noting = type("NotingEnviron", (_ENVIRON,), {"__getitem__": self._read})

    @contextmanager
    def noting_readers_of(self, masked: Container[str]) -> Iterator[None]:
        environ = os.environ
        if type(environ) is not _ENVIRON:
            yield
            return
        self._masked, self._environ = masked, environ
        environ.__class__ = self._noting
        try:
            yield
        finally:
            environ.__class__ = _ENVIRON

    def _read(self, name: str) -> Any:
        frame = inspect.currentframe() if name in self._masked else None
        while frame:
            self._readers[frame.f_code] = frame.f_globals
            frame = frame.f_back
        return _ENVIRON.__getitem__(self._environ, name)

    def clear(self) -> None:
        """Empty the `functools` caches of the readers."""
        while self._readers:
            code, module = self._readers.popitem()
            first, *rest = code.co_qualname.split(".")
            function = module.get(first)
            for name in rest:
                function = inspect.getattr_static(function, name, None)
            if type(function) in (staticmethod, classmethod):
                function = function.__func__  # type: ignore[union-attr]
            if type(function) is _CACHED_FUNCTION:
                function.cache_clear()
