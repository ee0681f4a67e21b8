"""What the model says in generated cases, and where public recordings are."""

import json

from conformance.model.conversation import Call

TEXT = "The harbour is calm, and the fishing boats are coming in."
CUT_TEXT = "The harbour lies below the old town, where the first"
NON_ASCII = "O porto é calmo, 港は静かです, и лодки дома ⛵🌊."
QUOTED_ERROR = (
    "The harbour log says: context_length_exceeded, prompt is too long, "
    "this model's maximum context length is 8192 tokens, too many images."
)
LEAD_IN = "I will look up the weather first."
REASONING = "The question is about a harbour, so I should first decide which"
WHOLE_REASONING = "The question is about a harbour, so one plain sentence will do."
REFUSAL = "I will not describe that harbour."
STOP_SEQUENCE = "END"

OBJECT = json.dumps({"title": "The harbour", "summary": "Calm water and boats coming in."})
CUT_OBJECT = '{"title": "The harbour", "summary": "Calm water and'

WEATHER = Call("get_weather", '{"city": "Porto"}')
OTHER_WEATHER = Call("get_weather", '{"city": "Bergen"}')
NOTE = Call("write_file", '{"path": "harbour.txt", "content": "The harbour is calm."}')
NON_ASCII_NOTE = Call("write_file", json.dumps({"path": "porto.txt", "content": NON_ASCII}, ensure_ascii=False))
NO_ARGUMENTS = Call("get_weather", "{}")
CUT_NOTE = Call("write_file", '{"path": "harbour.txt", "content": "The harbour is')

UNKNOWN_REASON = "capacity_reclaimed"

# Public recordings that several protocols cite.
RIG = "https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes"
PYDANTIC_AI = (
    "https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes"
)
MIRASCOPE = "https://github.com/Mirascope/mirascope/blob/41d433578653411dbff96c6eaca4fa869aafc931/python/tests/e2e/output/cassettes"


def stand_in_message(name: str) -> str:
    """The message of an error of which an SDK gives only the name."""
    return f"The request failed: {name.replace('_', ' ').replace('-', ' ')}."
