"""One TLS context for all clients. Reading the trust store would otherwise be most of the cost of making one."""

import os
from functools import cache
from ssl import SSLContext

import httpx


def shared_tls_context() -> SSLContext:
    return _context(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _context(*_trust_store: str | None) -> SSLContext:
    # httpx reads the variables itself. They are arguments so that a change gets a new context.
    return httpx.create_ssl_context()
