"""pydantic-ai's `Agent`, whose caller carries the history from one run to the next."""

from pydantic_ai.agent import AbstractAgent
from pydantic_ai.messages import BinaryContent, ModelResponse, ToolReturn

from conformance import AgentBinding, Reply, Session, expecting_agent, with_parts
from conformance.frameworks.pydantic_ai.binding import BINDING as MODELS
from conformance.frameworks.pydantic_ai.binding import drain, stop_of


def _result(text: str, images: list[bytes]) -> object:
    return ToolReturn(text, content=[BinaryContent(png, media_type="image/png") for png in images])


async def _run(session: Session, task: str) -> Reply:
    handler = drain if session.endpoint.stream else None
    result = await session.agent.run(task, message_history=session.history, event_stream_handler=handler)
    session.history = result.all_messages()
    last = next(message for message in reversed(session.history) if isinstance(message, ModelResponse))
    return Reply(str(result.output), stop=stop_of(last))


AGENT = AgentBinding(
    name="pydantic-ai",
    run=_run,
    outcomes=MODELS.outcomes,
    stops=MODELS.stops,
    tool=lambda function: with_parts(function, _result),
    session=Session,
    check=expecting_agent(AbstractAgent, "a `pydantic_ai.Agent`"),
)
