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
CODE = '    def tide(hour):\n        if hour < 6:\n\t\treturn  "low"  \n\n\n        return "high"\n\n'
COMMENTARY = "I will think about the water first."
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
CODE_NOTE = Call("write_file", json.dumps({"path": "tide.py", "content": CODE}))
NO_ARGUMENTS = Call("get_weather", "{}")
CUT_NOTE = Call("write_file", '{"path": "harbour.txt", "content": "The harbour is')

UNKNOWN_REASON = "capacity_reclaimed"

# Public recordings that several protocols cite.
RIG = "https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes"
PYDANTIC_AI_TESTS = "https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests"
PYDANTIC_AI = f"{PYDANTIC_AI_TESTS}/models/cassettes"
RUBY_LLM = "https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes"


def stand_in_message(name: str) -> str:
    """The message of an error of which an SDK gives only the name."""
    return f"The request failed: {name.replace('_', ' ').replace('-', ' ')}."
