"""The loop: call the model, run its tools, and react to each way in which a call can end."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from reference_loop.calls import pending_result, run_call, sendable_calls
from reference_loop.compaction import compact
from reference_loop.errors import (
    CompactionRequiredError,
    ContextOverflowError,
    IncompleteResponseError,
    MaxTokensReachedException,
    OutputTokenLimitError,
)
from reference_loop.hooks import (
    HistoryCompactedEvent,
    HookProvider,
    HookRegistry,
    MaxTokensReachedEvent,
    MessageAddedEvent,
)
from reference_loop.llm import LLMClient
from reference_loop.messages import (
    AssistantMessage,
    Content,
    Message,
    NoteMessage,
    SummaryMessage,
    SystemMessage,
    Trigger,
    Usage,
    UserMessage,
    without_blanks,
)
from reference_loop.rejected_images import remove_new_images, remove_rejected_images
from reference_loop.tasks import unfinished_tasks
from reference_loop.tools import Tool

_CUT_NOTICE = "Your previous reply was cut off at max_tokens, and no tool call in it ran. Go on, with a shorter reply."


@dataclass(frozen=True)
class AgentResult:
    text: str
    """The text of the final reply."""
    usage: Usage
    """The tokens of this run, with its summaries and cut replies."""
    turns: int


class TurnLimitError(Exception):
    """The model was still working after `max_turns` replies. The history is valid, so `resume` can go on."""


class Agent:
    """One conversation with a model. Its history is valid at every moment, so a run may fail or be cancelled."""

    def __init__(
        self,
        client: LLMClient,
        *,
        tools: Iterable[Tool | Callable[..., object]] = (),
        hooks: Iterable[HookProvider] = (),
        system_prompt: str | None = None,
        max_turns: int = 100,
        concurrent_tools: bool = False,
    ) -> None:
        if max_turns < 1:
            raise ValueError(f"max_turns must be at least 1, not {max_turns}.")
        self.client = client
        self.max_turns = max_turns
        self.concurrent_tools = concurrent_tools
        self.tools: dict[str, Tool] = {}
        for given in tools:
            tool = given if isinstance(given, Tool) else Tool.from_function(given)
            if tool.name in self.tools:
                raise ValueError(f"Two tools are named {tool.name!r}. Rename one with Tool.from_function(name=...).")
            self.tools[tool.name] = tool
        self.hooks = HookRegistry()
        for provider in hooks:
            provider.register_hooks(self.hooks)
        self.messages: list[Message] = []
        """The history: what the next request will hold."""
        if system_prompt and system_prompt.strip():
            self.messages.append(SystemMessage(content=system_prompt))
        self.trace = list(self.messages)
        """Every message there has been, with the cut replies and the turns that compaction removed."""
        self.usage = Usage()
        """The tokens of all runs, the failed ones too."""
        self._run_usage = Usage()
        self._running = False
        self._was_interrupted = False
        """The last run failed for a reason other than its size, so nothing shows that its task is too large."""
        self._new_images_in_doubt = False

    async def run(self, task: Content) -> AgentResult:
        """Add the task to the conversation, and work on it until a reply has no tool calls."""
        if not (content := without_blanks(task)):
            raise ValueError("The task is empty.")
        return await self._run(UserMessage(content=content))

    async def resume(self) -> AgentResult:
        """Go on where a run failed, was cancelled or reached `max_turns`, with no new message."""
        if not unfinished_tasks(self.messages):
            raise ValueError("There is no unfinished task to resume. Call run(task).")
        return await self._run(None)

    async def _run(self, task: UserMessage | None) -> AgentResult:
        if self._running:
            raise RuntimeError("This agent is already running. Use one agent for each conversation.")
        self._running, self._run_usage = True, Usage()
        interrupted = True
        try:
            if task and self._new_images_in_doubt:
                remove_new_images(self.messages)
            self._new_images_in_doubt = False
            if task:
                await self._add(task)
            return await self._loop()
        except (ContextOverflowError, CompactionRequiredError):
            interrupted = False
            raise
        finally:
            self._running = False
            self._was_interrupted = interrupted and bool(unfinished_tasks(self.messages))

    async def _loop(self) -> AgentResult:
        cuts_in_a_row = 0
        for turn in range(1, self.max_turns + 1):
            reply = await self._step()
            if isinstance(reply, OutputTokenLimitError):
                cuts_in_a_row += 1
                await self._on_cut(reply, cuts_in_a_row)
                continue
            cuts_in_a_row = 0
            await self._on_reply(reply)
            if not reply.tool_calls:
                return AgentResult(reply.content, self._run_usage, turn)
        raise TurnLimitError(
            f"No final answer after {self.max_turns} turns. Raise max_turns, or call resume() to go on."
        )

    async def _step(self, *, may_compact: bool = True) -> AssistantMessage | OutputTokenLimitError:
        """Get the next reply, finished or cut. If the request is too large, compact and try once more."""
        try:
            return await self._generate(self.messages, self.tools)
        except OutputTokenLimitError as cut:
            return cut
        except (ContextOverflowError, CompactionRequiredError) as error:
            trigger = error.reason if isinstance(error, CompactionRequiredError) else "token_overflow"
            if not (may_compact and await self._compact(trigger)):
                raise
        except Exception as error:
            self._new_images_in_doubt = remove_rejected_images(self.messages, error)
            raise
        return await self._step(may_compact=False)

    async def _generate(self, messages: list[Message], tools: Mapping[str, Tool]) -> AssistantMessage:
        """Every request goes through here, so that no reply's tokens go uncounted."""
        try:
            reply = await self.client.generate(list(messages), tools)
        except (ContextOverflowError, IncompleteResponseError, OutputTokenLimitError) as error:
            if error.partial:
                self._count(error.partial.usage)
                if not isinstance(error, OutputTokenLimitError):  # The hooks see a cut reply before the trace does.
                    self.trace.append(error.partial)
            raise
        self._count(reply.usage)
        return reply

    def _count(self, usage: Usage) -> None:
        self.usage += usage
        self._run_usage += usage

    async def _on_reply(self, reply: AssistantMessage) -> None:
        self.trace.append(reply)
        kept = _for_history(reply, tool_calls=sendable_calls(reply.tool_calls, self.tools))
        if kept is None:
            return
        # The results enter the history together with their calls, so that nothing can come between them.
        results = [pending_result(call) for call in kept.tool_calls]
        self.messages += [kept, *results]
        self.trace += results
        await self._announce(kept)
        calls = list(zip(reply.tool_calls, results, strict=True))
        # In a task of its own, even a single call can neither swallow the run's cancellation nor change its context.
        for batch in [calls] if self.concurrent_tools else [[each] for each in calls]:
            async with asyncio.TaskGroup() as group:
                for call, result in batch:
                    group.create_task(run_call(call, self.tools, result))
        for result in results:
            await self._announce(result)

    async def _on_cut(self, error: OutputTokenLimitError, consecutive: int) -> None:
        """Raise, unless a hook says to go on. Either way no call of the cut reply runs, or is ever sent back."""
        reply = (error.partial or AssistantMessage(stop_reason=error.provider_reason)).model_copy(deep=True)
        event = MaxTokensReachedEvent(
            agent=self,
            stop_reason=error.provider_reason,
            message=reply,
            tool_name=reply.tool_calls[-1].name if reply.tool_calls else None,
            consecutive=consecutive,
        )
        try:
            await self.hooks.fire(event)
        finally:
            self.trace.append(event.message)
        if not event.proceed:
            raise MaxTokensReachedException(
                model_slug=error.model_slug,
                max_tokens=error.max_tokens,
                provider_reason=error.provider_reason,
                partial=event.message,
            ) from error
        # Reasoning goes too: providers reject a block that is unfinished or has lost its call.
        kept = _for_history(event.message, tool_calls=[], blocks=[])
        note = NoteMessage(content=without_blanks(event.notice) or _CUT_NOTICE, about="cut_reply")
        # They enter together, since without its note the text would look like a final answer.
        added: list[Message] = [kept, note] if kept else [note]
        self.messages += added
        self.trace.append(note)
        for message in added:
            await self._announce(message)

    async def _compact(self, trigger: Trigger) -> bool:
        """Replace the history with a smaller one, or leave it exactly as it is."""
        compaction = await compact(
            self.messages,
            trigger,
            lambda request: self._generate(request, {}),
            self.client.context_window_tokens,
            may_drop_a_task=not self._was_interrupted,
        )
        if compaction is None:
            return False
        self.messages[:] = compaction.history
        self.trace.append(compaction.added)
        await self._announce(compaction.added)
        summary = compaction.added if isinstance(compaction.added, SummaryMessage) else None
        await self.hooks.fire(HistoryCompactedEvent(agent=self, trigger=trigger, summary=summary))
        return True

    async def _add(self, message: Message) -> None:
        self.messages.append(message)
        self.trace.append(message)
        await self._announce(message)

    async def _announce(self, message: Message) -> None:
        await self.hooks.fire(MessageAddedEvent(agent=self, message=message))
        # A hook that redacts may leave nothing, and providers reject every request with an empty message.
        if not (without_blanks(message.content) or (isinstance(message, AssistantMessage) and message.tool_calls)):
            message.content = "[removed]"


def _for_history(reply: AssistantMessage, **changes: object) -> AssistantMessage | None:
    """The reply with these changes, or None if that is empty: providers reject every request with an empty message."""
    kept = reply.model_copy(update={"content": without_blanks(reply.content), **changes})
    if not (kept.content or kept.tool_calls):
        return None
    return reply if kept == reply else kept
