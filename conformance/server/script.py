"""The replies of a single case."""

from conformance.cases.model import Case
from conformance.cases.prompts import shared_prompts
from conformance.model.conversation import Answer, Query
from conformance.model.wire import Request, Response
from conformance.protocols import get_protocol
from conformance.server.provider import Script


def script_of(case: Case) -> Script:
    protocol = get_protocol(case.meta.protocol)

    def reply(request: Request, query: Query, earlier: int) -> Response:
        if earlier and ("ok" in case.meta.expected or case.meta.resumable):
            final = Answer(
                text=shared_prompts()["final_answer"],
                stops=(protocol.stop_words["text"],),
                input_tokens=40,
                output_tokens=3,
            )
            return protocol.write_response(final, model=case.meta.model, stream=query.stream)
        # A client may retry in the other mode, which the case has no reply for.
        return case.response if query.stream in case.modes else protocol.reject("server_error")

    return reply
