"""Tries the rules on requests against real exchanges: `python -m benchmarks.request_rules EXCHANGES.jsonl`.

Each line has `protocol`, `server`, `request` (the parsed body), `status` and `reply` (text). It exits 1 if an
accepted request is called malformed, or if one that was rejected for the shape of its conversation is not.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from conformance.model.wire import Request, Response
from conformance.protocols import get_protocol
from conformance.protocols.validity import request_faults

# How servers word such a rejection. The rest are about keys, quotas, sizes, parameters or what a model can take.
ABOUT_THE_SHAPE = re.compile(
    r"no tool (output|call) found|without its required|must be followed by|must be a response to|tool_result. block"
    r"|toolResult blocks|function (call|response) (turn|parts)|non-empty content|non-whitespace|must not be empty"
    r"|is blank|must start with a user|must alternate|number of function calls|toolConfig field",
    re.IGNORECASE,
)


def main(path: Path) -> int:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").split("\n") if line.strip()]
    accepted = false_alarms = misshapen = missed = 0
    for number, row in enumerate(rows, 1):
        protocol = get_protocol(row["protocol"])
        faults = request_faults(protocol, Request("POST", "", json.dumps(row["request"]).encode()))
        where = f"line {number}, {row['protocol']} at {row['server']}"
        if row["status"] < 400:
            accepted += 1
            if faults:
                false_alarms += 1
                print(f"False alarm, {where}: {faults[0]}")
            continue
        fault = protocol.read_response(Response(row["status"], {}, (row["reply"].encode(),))).fault
        if fault and ABOUT_THE_SHAPE.search(fault.message):
            misshapen += 1
            missed += not faults
            print(f"{'Caught' if faults else 'Missed'}, {where}: {fault.message[:150]}")
    print(f"{false_alarms} of {accepted} accepted requests are called malformed.")
    print(f"{misshapen - missed} of {misshapen} rejections of a conversation's shape are caught.")
    print(f"{len(rows) - accepted - misshapen} other rejections are not about its shape.")
    return 1 if false_alarms or missed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exchanges", type=Path)
    sys.exit(main(parser.parse_args().exchanges))
