"""The catalogue against the installed SDKs: every value of their enums has a case, and replies fit their types."""

import json
import warnings
from functools import cache
from typing import Literal, get_args, get_origin

import anthropic.types as anthropic_types
import botocore.session
import ollama
import pytest
from anthropic.types import beta
from anthropic.types.shared import ErrorType
from botocore.validate import ParamValidator
from google.genai import errors as gemini_errors
from google.genai import types as gemini_types
from openai.types import ErrorObject, chat, responses
from openai.types.chat import chat_completion, chat_completion_chunk
from openai.types.responses.response import IncompleteDetails
from pydantic import TypeAdapter

from conformance.model.wire import parse_json
from conformance.protocols import PROTOCOLS, get_protocol
from conformance.protocols.framing import Event, read_events
from tests.test_catalogue import CATALOGUE

BEDROCK = botocore.session.get_session().get_service_model("bedrock-runtime")
BEDROCK_EVENTS = BEDROCK.shape_for("ConverseStreamOutput").members
BEDROCK_ERRORS = [shape.name for shape in BEDROCK.operation_model("Converse").error_shapes]


def literals(annotation):
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return {value for argument in get_args(annotation) for value in literals(argument)}


def field(model, name):
    return literals(model.model_fields[name].annotation)


BOTH, PLAIN, STREAM = (False, True), (False,), (True,)
# Each enum, with the key that carries it on the wire and the modes in which it is sent.
ENUMS = {
    "openai-chat/finish-reason": ("finish_reason", PLAIN, field(chat_completion.Choice, "finish_reason")),
    "openai-chat/chunk-finish-reason": ("finish_reason", STREAM, field(chat_completion_chunk.Choice, "finish_reason")),
    "openai-responses/status": ("status", BOTH, literals(responses.ResponseStatus)),
    "openai-responses/incomplete-reason": ("reason", BOTH, field(IncompleteDetails, "reason")),
    "openai-responses/error-code": ("code", BOTH, field(responses.ResponseError, "code")),
    "anthropic/stop-reason": ("stop_reason", BOTH, literals(anthropic_types.StopReason)),
    "anthropic/beta-stop-reason": ("stop_reason", BOTH, literals(beta.BetaStopReason)),
    "anthropic/error-type": ("type", BOTH, literals(ErrorType)),
    "gemini/finish-reason": ("finishReason", BOTH, {reason.value for reason in gemini_types.FinishReason}),
    "gemini/block-reason": ("blockReason", BOTH, {reason.value for reason in gemini_types.BlockedReason}),
    "bedrock/stop-reason": ("stopReason", BOTH, set(BEDROCK.shape_for("StopReason").enum)),
    "bedrock/exception": ("exception", PLAIN, set(BEDROCK_ERRORS)),
    "bedrock/stream-exception": ("exception", STREAM, {n for n, s in BEDROCK_EVENTS.items() if "error" in s.metadata}),
}


def values_at(value, key):
    if isinstance(value, dict):
        if isinstance(value.get(key), str):
            yield value[key]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from values_at(item, key)


def values_in(response, key):
    events = read_events(response)
    if key == "exception":
        return {aws_error_type(response), *(event.name for event in events if event.is_exception)}
    documents = [parse_json(event.data) for event in events]
    if key == "status":
        # Every stream passes through `in_progress`, and items have a status too. Only the reply's last one counts.
        replies = [document.get("response", document) for document in documents if isinstance(document, dict)]
        return set([reply["status"] for reply in replies if "status" in reply][-1:])
    return set(values_at(documents, key))


def aws_error_type(response):
    return response.headers.get("x-amzn-errortype", "").partition(":")[0]


@pytest.mark.parametrize(("name", "stream"), [(name, stream) for name, enum in ENUMS.items() for stream in enum[1]])
def test_every_value_of_an_sdk_enum_has_a_case(name, stream):
    key, _, values = ENUMS[name]
    cases = [case for case in CATALOGUE.of(name.partition("/")[0]) if case.response.is_stream == stream]
    # Gemini's SDK also lists the values that only Vertex sends.
    standard = [case for case in cases if case.meta.universal or case.meta.provider == "vertex"]
    covered = {value for case in standard for value in values_in(case.response, key)}
    assert values, "The SDK has moved this enum."
    assert values - covered == set(), "Add each to scripts/catalogue/protocols, with its outcome."


@cache
def adapter(annotation):
    return TypeAdapter(annotation)


def fit(annotation, value):
    adapter(annotation).validate_json(json.dumps(value))


def check_openai_chat(response, event, value):
    if "error" in value:
        fit(ErrorObject, value["error"])
    else:
        fit(chat.ChatCompletionChunk if response.is_stream else chat.ChatCompletion, value)


def check_openai_responses(response, event, value):
    if response.is_error:
        fit(ErrorObject, value["error"])
    else:
        fit(responses.ResponseStreamEvent if response.is_stream else responses.Response, value)


def check_anthropic(response, event, value):
    if response.is_error or event.name == "error":
        fit(anthropic_types.ErrorResponse, value)
    elif not response.is_stream:
        fit(anthropic_types.Message | beta.BetaMessage, value)
    elif event.name != "ping":
        fit(anthropic_types.RawMessageStreamEvent | beta.BetaRawMessageStreamEvent, value)


def check_gemini(response, event, value):
    if "error" in value:
        error = gemini_errors.APIError(response.status, value)
        fit(tuple[str, str], (error.status, error.message))
        return
    with warnings.catch_warnings():
        # The SDK only warns of a value that is not in an enum.
        warnings.simplefilter("error")
        fit(gemini_types.GenerateContentResponse, value)


def check_bedrock(response, event, value):
    if response.is_error:
        shape = {name: BEDROCK.shape_for(name) for name in BEDROCK_ERRORS}[aws_error_type(response)]
    else:
        shape = BEDROCK_EVENTS[event.name] if response.is_stream else BEDROCK.shape_for("ConverseResponse")
    # The service sends two fields that its model leaves out: `serverToolUsage`, and `p`, which pads every event.
    value.get("usage", {}).pop("serverToolUsage", None)
    report = ParamValidator().validate({key: item for key, item in value.items() if key != "p"}, shape)
    if report.has_errors():
        raise ValueError(report.generate_report())
    # botocore's validator leaves enums alone.
    fit(list[Literal[tuple(BEDROCK.shape_for("StopReason").enum)]], list(values_at(value, "stopReason")))


def check_ollama(response, event, value):
    if "error" in value:
        fit(str, value["error"])
    else:
        fit(ollama.ChatResponse, value)


CHECKS = {
    "openai-chat": check_openai_chat,
    "openai-responses": check_openai_responses,
    "anthropic": check_anthropic,
    "gemini": check_gemini,
    "bedrock": check_bedrock,
    "ollama": check_ollama,
}


def misfit(case):
    """Why the SDK's types reject the reply, or None."""
    response = case.response
    try:
        for event in read_events(response) if response.is_stream else [Event(response.body.decode())]:
            if event.data != "[DONE]":
                value = adapter(dict).validate_json(event.data)
                CHECKS[case.meta.protocol](response, event, value)
    except (ValueError, KeyError, UserWarning) as error:
        return repr(error)[:600]
    return None


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_owners_replies_fit_its_sdk(protocol):
    owner = get_protocol(protocol).owner
    cases = [case for case in CATALOGUE.of(protocol) if case.meta.level == "core" or case.meta.provider == owner]
    assert cases
    assert {case.path.name: why for case in cases if not case.meta.deviation and (why := misfit(case))} == {}


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_stated_deviation_is_one(protocol):
    deviant = [case for case in CATALOGUE.of(protocol) if case.meta.deviation]
    assert deviant
    assert [case.path.name for case in deviant if not misfit(case)] == []
