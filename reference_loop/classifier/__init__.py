"""Maps an LLM provider's error or stop reason to an outcome, for any SDK and with none imported.

An error flows one way: `exceptions` takes status and body from what an SDK raised, `envelope` unwraps the body,
`signals` weighs its statuses and codes, and `wording` reads the message when those do not decide.

`llm-conformance vendor` copies this package, so it imports only itself and the standard library of Python 3.9.
"""

from .exceptions import ProviderError, classify_exception
from .outcomes import Outcome
from .signals import classify_error
from .stops import classify_stop

__all__ = ["Outcome", "ProviderError", "classify_error", "classify_exception", "classify_stop"]
