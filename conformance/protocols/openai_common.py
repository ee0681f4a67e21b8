"""What OpenAI's two protocols share. Ollama borrows the form of their tools."""

from typing import Any

from conformance.model.conversation import Fault, ToolSpec
from conformance.model.wire import Request, Response
from conformance.protocols.base import WireProtocol, listed_model, only_one
from conformance.protocols.drafts import TurnDraft
from conformance.protocols.json_fields import Json, image_at, object_at, objects_at, parts_at, text_at
from conformance.protocols.writing import CREATED

INVALID = "invalid_request_error"
_CLIENT_TOOLS = ("function", "custom", "namespace", "apply_patch", "local_shell", "computer")


class OpenAIProtocol(WireProtocol):
    owner = "openai"
    host = "https://api.openai.com"
    base_path = "/v1"
    url_variables = ("OPENAI_BASE_URL", "OPENAI_API_BASE")
    sdk = "openai"
    default_model = "gpt-4o"
    rejections = {
        "image_count": (400, Fault("Exceeded maximum number of images (50) allowed in the request.", INVALID)),
        "request_size": (400, Fault("Total image size is 50.56MB, which exceeds the allowed limit of 50MB.", INVALID)),
        "invalid_request": (400, Fault("Invalid value for 'temperature'.", INVALID)),
        "auth": (401, Fault("Incorrect API key provided.", INVALID, "invalid_api_key")),
        "rate_limit": (429, Fault("Rate limit reached for requests.", "requests", "rate_limit_exceeded")),
        "server_error": (500, Fault("The server had an error while processing your request.", "server_error")),
    }

    def listing(self, request: Request, model: str) -> Response | None:
        if (asked := listed_model(request)) is None:
            return None
        entry = {"id": asked or model, "object": "model", "created": CREATED, "owned_by": "system"}
        return Response.of_json(entry if asked else {"object": "list", "data": [entry]})

    def write_fault(self, fault: Fault, status: int) -> Response:
        return Response.of_json({"error": error_object(fault)}, status)


def error_object(fault: Fault) -> Json:
    return {"message": fault.message, "type": fault.type or "server_error", "param": None, "code": fault.code or None}


def read_content(draft: TurnDraft, message: Any, key: str) -> TurnDraft:
    for part in parts_at(message, key):
        kind = text_at(part, "type")
        if kind in ("text", "input_text", "output_text", "refusal"):
            draft.texts.append(text_at(part, "text") or text_at(part, "refusal"))
        elif kind in ("image_url", "input_image"):
            image = image_at(part, "image_url", "url") or image_at(part, "image_url")
            draft.images.append(image or text_at(part, "file_id").encode(errors="replace"))
        else:
            draft.opaque = True
    return draft


def read_tools(body: Json) -> tuple[ToolSpec, ...]:
    functions = [object_at(tool, "function") or tool for tool in objects_at(body, "tools")]
    return tuple(
        ToolSpec(name, text_at(function, "description"), object_at(function, "parameters"))
        for function in functions + objects_at(body, "functions")
        if (name := text_at(function, "name"))
    )


def read_forced_tool(body: Json) -> str | None:
    choice = body.get("tool_choice") or body.get("function_call")
    allowed = object_at(choice, "allowed_tools") or (choice if isinstance(choice, dict) else {})
    if allowed.get("mode") == "required":
        return only_one(map(_tool_name, objects_at(allowed, "tools")))
    if choice in ("required", "any"):
        return only_one(map(_tool_name, objects_at(body, "tools")))
    return _tool_name(choice) or None


def _tool_name(tool: Any) -> str:
    return text_at(tool, "name") or text_at(tool, "function", "name") or text_at(tool, "custom", "name")


def read_json_schema(output_format: Json) -> Json | None:
    if output_format.get("type") not in ("json_object", "json_schema"):
        return None
    return object_at(output_format, "json_schema", "schema") or object_at(output_format, "schema")


def offers_server_tools(body: Json) -> bool:
    kinds = (text_at(tool, "type") or "function" for tool in objects_at(body, "tools"))
    return any(not kind.startswith(_CLIENT_TOOLS) for kind in kinds)


def offers_a_strict_tool(body: Json) -> bool:
    return any((object_at(tool, "function") or tool).get("strict") for tool in objects_at(body, "tools"))
