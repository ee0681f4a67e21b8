"""Maps a provider's error or stop reason to an outcome of the contract, for any SDK and with none imported.

An error flows one way: `exceptions` takes status and body from what an SDK raised, `envelope` unwraps the body,
`signals` weighs its statuses and codes, and `wording` reads the message when those do not decide.
"""

from reference_loop.classify.exceptions import classify_exception, raise_for_error
from reference_loop.classify.raising import ProviderError
from reference_loop.classify.signals import classify_error
from reference_loop.classify.stops import classify_stop, raise_for_stop

__all__ = [
    "ProviderError",
    "classify_error",
    "classify_exception",
    "classify_stop",
    "raise_for_error",
    "raise_for_stop",
]
