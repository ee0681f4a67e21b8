"""Sending what the guard cannot see to the refusing proxy: child processes, C libraries and uvloop.

Other Python code is spared the proxy variables. They would slow down each new client, and stay in a cached one.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from conformance.runner.environment import assign
from conformance.runner.in_process.guard import Watch
from conformance.runner.proxy import RefusingProxy
from conformance.system.internals import copy_of_environment


@contextmanager
def proxying(proxy: RefusingProxy, watch: Watch) -> Iterator[None]:
    variables = proxy.variables
    start_child: Any = subprocess.Popen.__init__
    before = copy_of_environment()
    to_restore: dict[str, str | None] = {}

    def proxy_python_too() -> None:
        assign(variables)
        to_restore.update({name: before.get(name) for name in variables})

    def start_proxied_child(*args: Any, env: Any = None, **kwargs: Any) -> None:
        start_child(*args, env={**(os.environ if env is None else env), **variables}, **kwargs)

    watch.proxy_port = proxy.port
    watch.on_uvloop = proxy_python_too
    if "uvloop" in sys.modules:
        proxy_python_too()
    for name, value in variables.items():
        # This reaches C code and `os.system`, and not `os.environ`.
        os.putenv(name, value)
    subprocess.Popen.__init__ = start_proxied_child  # type: ignore[method-assign]
    try:
        with proxy.noting(watch.contacts):
            yield
    finally:
        subprocess.Popen.__init__ = start_child  # type: ignore[method-assign]
        watch.on_uvloop = None
        assign(to_restore)
        for name in variables:
            if name in before:
                os.putenv(name, before[name])
            else:
                os.unsetenv(name)
