"""The graph that LangChain's `create_agent` gives. It remembers earlier runs if it has a checkpointer."""

from base64 import b64encode

from langchain_core.runnables import Runnable
from langchain_core.tools import tool

from conformance import AgentBinding, Reply, Session, expecting_agent, with_parts
from conformance.frameworks.langchain.binding import BINDING as MODELS
from conformance.frameworks.langchain.binding import stop_of


def _result(text: str, images: list[bytes]) -> list[dict[str, str]]:
    blocks = [{"type": "image", "base64": b64encode(png).decode(), "mime_type": "image/png"} for png in images]
    return [{"type": "text", "text": text}, *blocks]


async def _run(session: Session, task: str) -> Reply:
    # The model streams only when the caller listens for its messages.
    modes = ["values", "messages"] if session.endpoint.stream else ["values"]
    config = {"configurable": {"thread_id": session.endpoint.root_url}}
    events = session.agent.astream({"messages": [{"role": "user", "content": task}]}, config, stream_mode=modes)
    states = [state async for mode, state in events if mode == "values"]
    last = states[-1]["messages"][-1]
    return Reply(str(last.text), stop=stop_of(last.response_metadata))


AGENT = AgentBinding(
    name="langchain",
    run=_run,
    outcomes=MODELS.outcomes,
    stops=MODELS.stops,
    tool=lambda function: tool(with_parts(function, _result), parse_docstring=True, error_on_invalid_docstring=False),
    session=Session,
    check=expecting_agent(Runnable, "what `langchain.agents.create_agent` returns"),
)
