"""How to call a LlamaIndex `FunctionCallingLLM`, and read its reply."""

from llama_index.core.llms import ChatMessage, ImageBlock, TextBlock
from llama_index.core.tools import FunctionTool

import conformance


async def call(llm, prompt):
    blocks = [TextBlock(text=prompt.text), *(ImageBlock(url=url) for url in prompt.image_urls)]
    request = {
        "tools": [FunctionTool.from_defaults(tool.function) for tool in prompt.tools],
        "chat_history": [*(ChatMessage(**turn) for turn in prompt.history), ChatMessage(blocks=blocks)],
        "allow_parallel_tool_calls": True,
    }
    if prompt.stream:
        return llm, [response async for response in await llm.astream_chat_with_tools(**request)]
    return llm, [await llm.achat_with_tools(**request)]


def reply(returned):
    llm, responses = returned
    if not responses:
        return conformance.Reply()
    # Each response of a stream holds all that came before it. None has a stop reason of LlamaIndex's own.
    last = responses[-1]
    calls = llm.get_tool_calls_from_response(last, error_on_no_tool_call=False)
    return conformance.Reply(
        text=last.message.content,
        tool_calls=[(call.tool_name, call.tool_kwargs) for call in calls],
        call_ids=[call.tool_id for call in calls],
    )


BINDING = conformance.Binding(name="llama-index", call=call, reply=reply, promises={})
