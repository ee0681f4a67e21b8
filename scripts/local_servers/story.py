"""Write the body of a request for a long story to a file, and print its path.

Run: python story.py PROTOCOL MODEL plain|stream REPEATS FILE
"""

import json
import sys
from pathlib import Path

from conformance.model.conversation import Query, Turn
from conformance.protocols import get_protocol
from conformance.record.recipes import recipes

name, model, mode, repeats, file = sys.argv[1:]
protocol = get_protocol(name)
prompt = recipes()["stop-sequence"].prompt * int(repeats)
request = protocol.write_request(Query(model, (Turn("user", prompt),), 303, mode == "stream"))
cold = {"options": {**request.json["options"], "temperature": 0}} if name == "ollama" else {"temperature": 0}
Path(file).write_text(json.dumps(request.json | cold), encoding="utf-8")
print(protocol.base_path + request.path)
