"""Models of the OpenAI Agents SDK, judged through `Runner`, whose result has no stop reason."""

from typing import Any

import agents

from conformance import Binding, Prompt, Reply, classes_in, expecting

PROMISES = {
    "incomplete:refusal": "ModelRefusalError, in agents/exceptions.py",
}


async def _call(model: Any, prompt: Prompt) -> Any:
    # By default a tool's error, such as cut arguments, goes back to the model for another try.
    tools = [agents.function_tool(t.function, failure_error_function=None, strict_mode=False) for t in prompt.tools]
    agent = agents.Agent(name="Assistant", model=model, tools=tools, output_type=prompt.schema)
    images = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in prompt.image_urls]
    content = [{"type": "input_text", "text": prompt.text}, *images] if images else prompt.text
    run = {"input": [*map(dict, prompt.history), {"role": "user", "content": content}], "max_turns": 2}
    config = agents.RunConfig(tracing_disabled=True)
    try:
        if not prompt.stream:
            return await agents.Runner.run(agent, run_config=config, **run)
        result = agents.Runner.run_streamed(agent, run_config=config, **run)
        async for _ in result.stream_events():
            pass
        return result
    except agents.MaxTurnsExceeded as error:
        # The agent took its first reply for a finished one and went on.
        return error.run_data


def _reply(run: Any) -> Reply:
    """`raw_responses` holds the SDK's own `ModelResponse` for each turn, whichever API the model speaks."""
    first = run.raw_responses[0]
    parts = [part for item in first.output if item.type == "message" for part in item.content]
    calls = [item for item in first.output if item.type == "function_call"]
    output = getattr(run, "final_output", None) if len(run.raw_responses) == 1 else None
    return Reply(
        output if isinstance(output, str) else "".join(part.text for part in parts if part.type == "output_text"),
        [(call.name, call.arguments) for call in calls],
        call_ids=[call.call_id for call in calls],
        usage=(first.usage.input_tokens, first.usage.output_tokens),
    )


BINDING = Binding(
    name="openai-agents",
    call=_call,
    reply=_reply,
    check=expecting("an Agents SDK `Model`", lambda model: isinstance(model, agents.Model)),
    outcomes=classes_in(agents.exceptions, {"ModelRefusalError": "incomplete"}),
    promises=PROMISES,
)
