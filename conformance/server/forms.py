"""Answering in the form that a request asks for: JSON that fits its schema, as text or as a tool call."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from conformance.cases.model import Case
from conformance.model.conversation import Answer, Call, Query
from conformance.model.prompt import Prompt
from conformance.model.wire import parse_json
from conformance.protocols.base import WireProtocol
from conformance.protocols.json_fields import at, object_at, objects_at, text_at, texts_at

# The point of any other finished reply is in its bytes, which a new form would lose.
_FINISHED_IN_ANY_FORM = ("text", "code", "non-ascii", "quoted-error", "structured")
_MAX_DEPTH = 8


@dataclass(frozen=True)
class Form:
    schema: Mapping[str, Any]
    tool: str | None
    """The tool whose arguments are the output, or None for JSON text."""

    def applied_to(self, protocol: WireProtocol, case: Case) -> Case | None:
        """The case with the same ending in this form, or None if it is to be sent as it is."""
        meta, answer = case.meta, case.answer
        is_whole = meta.expected == ("ok",)
        if "structured_output" in meta.needs and not self.tool:
            return None
        if not (meta.universal and answer.text) or answer.calls or len(answer.stops) > 1:
            return None
        if "ok" in meta.expected and meta.id.rpartition("/")[2] not in _FINISHED_IN_ANY_FORM:
            return None
        answer = self.holding(protocol, answer, is_whole=is_whole)
        response = protocol.write_response(answer, model=meta.model, stream=case.response.is_stream)
        if case.response.ending == "dropped":
            response = response.broken_off()
        return replace(case, response=response)

    def holding(self, protocol: WireProtocol, answer: Answer, *, is_whole: bool) -> Answer:
        """The answer with its text inside the structure. An unfinished one stops inside its last string."""
        output = answer.text
        if not output.lstrip().startswith("{") or (is_whole and parse_json(output) is None):
            output = json.dumps(_instance(self.schema or {"properties": {"text": {}}}, self.schema, output, 0))
            output = output if is_whole else output[: output.rfind('"')]
        if not self.tool:
            return replace(answer, text=output)
        stops = (protocol.stop_words["tool_call"],) if is_whole else answer.stops
        return replace(answer, text="", calls=(Call(self.tool, output),), stops=stops)


def form_asked(query: Query, prompt: Prompt) -> Form | None:
    offered = {tool.name for tool in prompt.tools}
    for tool in query.tools:
        # Some frameworks leave the choice to the model, and add their output tool to the others.
        has_our_fields = {"title", "summary"} <= object_at(tool.parameters, "properties").keys()
        if tool.name not in offered and (tool.name == query.forced_tool or (has_our_fields and not query.json_schema)):
            return Form(tool.parameters, tool.name)
    return None if query.json_schema is None else Form(query.json_schema, None)


def _instance(schema: Any, root: Mapping[str, Any], text: str, depth: int) -> Any:
    """A value that fits a JSON Schema of the usual kind, with `text` in each string."""
    if depth > _MAX_DEPTH:
        return None
    if reference := text_at(schema, "$ref"):
        return _instance(at(root, *reference.split("/")[1:]), root, text, depth + 1)
    if choices := objects_at(schema, "anyOf") or objects_at(schema, "oneOf") or objects_at(schema, "allOf"):
        return _instance(choices[0], root, text, depth + 1)
    if isinstance(listed := at(schema, "enum"), list) and listed:
        return listed[0]
    if (constant := at(schema, "const")) is not None:
        return constant
    kind = next(iter(texts_at(schema, "type")), "object" if at(schema, "properties") else "string").lower()
    if kind == "object":
        fields = object_at(schema, "properties")
        return {name: _instance(field, root, text, depth + 1) for name, field in fields.items()}
    if kind == "array":
        return [_instance(at(schema, "items"), root, text, depth + 1)]
    return {"integer": 1, "number": 1, "boolean": True, "null": None}.get(kind, text)
