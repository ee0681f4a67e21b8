"""Times `classify_error` on hostile bodies of 1 MB and 4 MB. Exits 1 if any is slow or grows faster than its size."""

import json
import sys
import time
from collections.abc import Callable

from reference_loop.classify import classify_error

MEGABYTE = 1_000_000
MAX_SECONDS = 2.0  # for 1 MB
MAX_GROWTH = 8.0  # for four times the size: linear is 4 and quadratic is 16


def repeated(unit: str, start: str = "") -> Callable[[int], object]:
    return lambda size: {"error": {"message": start + unit * (size // len(unit))}}


def many_messages(unit: str) -> Callable[[int], object]:
    """Each is as long as the classifier reads, and differs from the rest."""
    return lambda size: {"errors": [f"{number} " + unit * (4000 // len(unit)) for number in range(size // 4000)]}


def nested(size: int) -> object:
    body: object = "prompt is too long"
    for _ in range(size // len('{"error":}')):
        body = {"error": body}
    return body


def quoted_again_and_again(size: int) -> object:
    text = "prompt is too long " * (size // 2000)
    while len(text) < size // 2:
        text = "upstream: " + json.dumps({"message": text})
    return text.ljust(size)


BODIES: dict[str, Callable[[int], object]] = {
    "prose": repeated("The sky is blue. "),
    "digits": repeated("9"),
    "digits as a code": repeated("9", '{"code": '),
    "one word": repeated("a"),
    "spaces": repeated(" ", '{"message"'),
    "keywords": repeated("maximum context input tokens max_tokens images "),
    "quotes": repeated("'\" ", "{"),
    "backslashes": repeated("\\", '{\\"message\\": \\"'),
    "open tags": repeated("<script <a "),
    "open brackets": repeated("["),
    "open objects": repeated('{"error":'),
    "pairs": repeated('"code": "a", ', "{"),
    "events": repeated('data: {"error": "x"}\n'),
    "nested objects": nested,
    "quoted again and again": quoted_again_and_again,
    "many short messages": lambda size: {"errors": [str(number) for number in range(size // 9)]},
    "many messages of digits": many_messages("9"),
    "many messages of one word": many_messages("a"),
    "many messages of keywords": many_messages("input prompt output token "),
    "many messages of quotes": many_messages(" 'a"),
}


def seconds(body: object) -> float:
    def once() -> float:
        start = time.process_time()
        classify_error(400, body)
        return time.process_time() - start

    return min(once(), once())


def main() -> int:
    print(f"{'body':28}{'1 MB':>9}{'4 MB':>9}")
    failed = False
    for name, build in BODIES.items():
        small, large = seconds(build(MEGABYTE)), seconds(build(4 * MEGABYTE))
        slow = small > MAX_SECONDS or large > MAX_GROWTH * max(small, 0.02)
        failed |= slow
        print(f"{name:28}{small:8.3f}s{large:8.3f}s{'  TOO SLOW' if slow else ''}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
