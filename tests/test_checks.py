"""Each check, proved by an adapter that is wrong in just that way."""

from textwrap import dedent, indent

import pytest

from tests.running import CUT, TEXT

OVERFLOW = "context-overflow/openai-classic:plain"
AUTH = "passthrough/openai-auth:plain"
OVERFLOW_AS_500 = "context-overflow/deepinfra-input-length-500:plain"
CUT_CALL = "output-limit/cut-tool-call:plain"
FILTER = "incomplete/content-filter:plain"


def judge(kit, case, body, *, settings=""):
    """Judge the reference client, with `body` as its `generate` and `ask()` as the correct one."""
    kit.write(f"""
class Faulty(OpenAIChatClient):
    async def generate(self, messages, tools):
        ask = lambda: OpenAIChatClient.generate(self, messages, tools)
{indent(dedent(body), " " * 8)}

@conformance.adapter("openai-chat", stream="both")
def faulty(endpoint):
    return build(endpoint, Faulty, {settings})
""")
    return kit.pytest("-k", f"openai-chat/{case}")


def on(error, reaction):
    return f"try:\n    return await ask()\nexcept {error} as error:\n    {reaction}"


def with_attribute(assignment):
    return on("OutputTokenLimitError", f"{assignment}; raise")


def with_reply(change):
    return f"reply = await ask()\n{change}\nreturn reply"


FAULTS = {
    "a cut reply is returned": (CUT, on("OutputTokenLimitError", "return error.partial"), ["unnoticed"]),
    "an error is swallowed": (AUTH, on("Exception", "return None"), ["unnoticed"]),
    "a dropped stream is returned": (
        "transport/dropped:stream",
        on("Exception", "return AssistantMessage(content='half')"),
        ["unnoticed"],
    ),
    "an overflow escapes": (OVERFLOW, on("ContextOverflowError", "raise error.__cause__"), ["wrong-class"]),
    "a bad key is called incomplete": (AUTH, on("Exception", "raise IncompleteResponseError()"), ["wrong-class"]),
    "a namesake of the right class": (
        OVERFLOW,
        on("Exception", "raise type('ContextOverflowError', (Exception,), {})()"),
        ["wrong-class"],
    ),
    "the right error inside a group": (OVERFLOW, on("Exception", "raise ExceptionGroup('', [error])"), ["wrong-class"]),
    "a cut is called overflow": (CUT, on("Exception", "raise ContextOverflowError()"), ["false-overflow"]),
    "a bad key is called too large": (
        AUTH,
        on("Exception", "raise CompactionRequiredError(reason='request_size')"),
        ["false-overflow"],
    ),
    "a finished reply raises": (TEXT, "await ask()\nraise IncompleteResponseError()", ["false-alarm"]),
    "an exception of two classes": (
        OVERFLOW,
        on("Exception", "raise type('Both', (ContextOverflowError, IncompleteResponseError), {})()"),
        ["ambiguous-class"],
    ),
    "an exit in place of an error": (AUTH, on("Exception", "sys.exit(1)"), ["crashed"]),
    "a cancellation in place of an error": (AUTH, on("Exception", "raise asyncio.CancelledError"), ["crashed"]),
    "the other reason": (
        "request-size/nginx-413:plain",
        on("Exception", "raise CompactionRequiredError(reason='image_count')"),
        ["wrong-reason"],
    ),
    "a made-up reason": (
        "request-size/nginx-413:plain",
        on("Exception", "raise CompactionRequiredError(reason='bytes')"),
        ["wrong-reason"],
    ),
    "a hard-coded model": (CUT, with_attribute("error.model_slug = 'gpt-4o'"), ["wrong-model-slug"]),
    "a hard-coded budget": (CUT, with_attribute("error.max_tokens = 4096"), ["wrong-max-tokens"]),
    "a budget as text": (CUT, with_attribute("error.max_tokens = str(error.max_tokens)"), ["wrong-max-tokens"]),
    "a budget as a float": (CUT, with_attribute("error.max_tokens *= 1.0"), ["wrong-max-tokens"]),
    "a missing attribute": (CUT, with_attribute("del error.max_tokens"), ["wrong-max-tokens"]),
    "a translated reason": (CUT, with_attribute("error.provider_reason = 'truncated'"), ["wrong-provider-reason"]),
    "an empty reason where any would do": (
        "output-limit/azure-http-400:plain",
        with_attribute("error.provider_reason = ''"),
        ["wrong-provider-reason"],
    ),
    "every attribute at once": (
        CUT,
        with_attribute("error.model_slug = error.max_tokens = error.provider_reason = None"),
        ["wrong-model-slug", "wrong-max-tokens", "wrong-provider-reason"],
    ),
    "text is cut": (TEXT, with_reply("reply.content = reply.content[:-1]"), ["text-lost"]),
    "text is doubled": (TEXT, with_reply("reply.content *= 2"), ["text-lost"]),
    "a parallel call is lost": ("control/parallel-calls:plain", with_reply("reply.tool_calls.pop()"), ["calls-lost"]),
    "arguments are lost": (
        "control/tool-call:stream",
        with_reply("reply.tool_calls[0].arguments = '{}'"),
        ["calls-lost"],
    ),
    "an overflow is retried": (OVERFLOW, on("Exception", "return await ask()"), ["retried"]),
    "a filter is retried": (FILTER, on("Exception", "return await ask()"), ["retried"]),
    "a cut call is run": (
        CUT_CALL,
        on("Exception", "tools['write_file'].function(); raise"),
        ["call-ran"],
    ),
    **{
        f"a cut call is run afterwards, by {name}": (CUT_CALL, on("Exception", f"{start}; raise"), ["call-ran"])
        for name, start in {
            "a thread": "threading.Timer(0.02, tools['write_file'].function).start()",
            "a timer": "asyncio.get_running_loop().call_later(0.02, tools['write_file'].function)",
            "a task": "asyncio.create_task(asyncio.sleep(0.02)).add_done_callback("
            "lambda task: task.cancelled() or tools['write_file'].function())",
        }.items()
    },
    "a model that claims to equal anything": (
        CUT,
        with_attribute("error.model_slug = type('Odd', (str,), {'__eq__': lambda *_: True, '__repr__': None})()"),
        ["wrong-model-slug"],
    ),
    "a budget that is too long to print": (CUT, with_attribute("error.max_tokens = 10**5000"), ["wrong-max-tokens"]),
    "a whole call of a cut reply is handed back": (
        "output-limit/after-whole-call:plain",
        on("OutputTokenLimitError", "return error.partial"),
        ["unnoticed", "call-runnable"],
    ),
    "a result with no call is sent": (
        TEXT,
        """
        request = self._request
        orphan = {"role": "tool", "tool_call_id": "call_1", "content": "?"}
        self._request = lambda *args: request(*args) | {"messages": [*request(*args)["messages"], orphan]}
        return await ask()
        """,
        ["malformed-request"],
    ),
}


@pytest.mark.parametrize(("case", "body", "codes"), FAULTS.values(), ids=FAULTS)
def test_a_fault_fails_with_its_own_code(kit, case, body, codes):
    run = judge(kit, case, body)
    assert (run.status, run.verdicts, run.codes) == (1, ["fail"], [codes])


SOUND = {
    "a passthrough is retried": (AUTH, on("Exception", "return await ask()"), ""),
    "the SDK is left at its default retries": (
        OVERFLOW_AS_500,
        "self._sdk = type(self._sdk)()\nreturn await ask()",
        "",
    ),
    "the budget is a subclass of int": (
        CUT,
        with_attribute("error.max_tokens = type('N', (int,), {})(self.max_tokens)"),
        "",
    ),
    "a subclass is raised": (OVERFLOW, on("Exception", "raise type('Mine', (ContextOverflowError,), {})()"), ""),
    "the factory has its own model and budget": (CUT, "return await ask()", "model='mine', max_tokens=77"),
    "the budget goes under its older name": (CUT, "return await ask()", "options={'max_tokens': 77}"),
    "the error's str() raises": (AUTH, on("Exception", "raise type('Odd', (Exception,), {'__str__': None})()"), ""),
    "a disputed case is read the second way": (
        "control/refusal:plain",
        "await ask()\nraise IncompleteResponseError",
        "",
    ),
}


@pytest.mark.parametrize(("case", "body", "settings"), SOUND.values(), ids=SOUND)
def test_what_the_contract_allows_passes(kit, case, body, settings):
    run = judge(kit, case, body, settings=settings)
    assert (run.status, run.verdicts) == (0, ["pass"])


def test_the_budget_is_the_one_on_the_wire_and_not_the_one_offered(kit):
    body = with_attribute("error.max_tokens = self.offered")
    run = judge(kit, CUT, f"self.offered, self.max_tokens = self.max_tokens, 50\n{body}")
    assert run.codes == [["wrong-max-tokens"]]
    assert "should be 50" in run.output


def test_a_wrong_url_does_not_pass_as_a_passthrough(kit):
    run = judge(kit, AUTH, "return await ask()", settings="base_url=endpoint.base_url.replace('case-', 'x')")
    assert (run.status, run.verdicts, run.codes) == (1, ["error"], [["no-request"]])


def test_an_error_with_no_request_does_not_pass(kit):
    run = judge(kit, OVERFLOW, "raise ContextOverflowError()")
    assert (run.verdicts, run.codes) == (["error"], [["no-request"]])


def test_an_exception_that_cannot_be_read_does_not_pass(kit):
    kit.write("""
        class Unreadable(Exception):
            __traceback__ = "no traceback"

        @conformance.adapter("openai-chat")
        async def mine(endpoint):
            await build(endpoint).generate([UserMessage(content="Warm up")], {})
            raise Unreadable
    """)
    assert kit.pytest("-k", TEXT).verdicts == ["error"]


def test_a_skip_during_clean_up_does_not_hide_a_failure(kit):
    kit.write("""
        @conformance.adapter("openai-chat")
        def mine(endpoint):
            yield build(endpoint, base_url=endpoint.base_url.replace("case-", "x"))
            pytest.skip("too late")
    """)
    assert kit.pytest("-k", TEXT).status == 1


def test_a_gemini_stream_is_a_json_array_unless_events_are_asked_for(kit):
    kit.write("""
        import json, urllib.request

        def call(url, prompt):
            body = json.dumps({"contents": [{"parts": [{"text": prompt.text}]}]}).encode()
            with urllib.request.urlopen(url, body) as reply:
                return "".join(item["candidates"][0]["content"]["parts"][0]["text"] for item in json.load(reply))

        @pytest.mark.parametrize("query", ["", "?alt=sse"])
        @conformance.adapter("gemini", stream=True, framework=conformance.Binding(call=call))
        def reads_an_array(endpoint, query):
            return f"{endpoint.base_url}/v1beta/models/m:streamGenerateContent{query}"
    """)
    assert sorted(kit.pytest("-k", "control/text:stream").codes) == [[], ["false-alarm"]]


@pytest.mark.parametrize(("case", "stream"), [(AUTH, True), ("control/text:stream", False)])
def test_a_request_for_the_other_mode_names_the_setting(kit, case, stream):
    run = judge(kit, case, "return await ask()", settings=f"stream={stream}")
    assert (run.verdicts, run.codes) == (["error"], [["wrong-mode"]])
    assert f"Set stream={stream}" in run.output


def test_a_pause_passes_only_when_it_is_resumed_or_raised(kit):
    kit.write("""
        from reference_loop.clients import AnthropicClient

        def taking_a_pause(react):
            class Client(AnthropicClient):
                async def generate(self, messages, tools):
                    try:
                        return await super().generate(messages, tools)
                    except IncompleteResponseError as error:
                        return await react(error.partial, lambda: AnthropicClient.generate(self, messages, tools))
            return Client

        @conformance.adapter("anthropic")
        def resumes(endpoint):
            return build(endpoint, taking_a_pause(lambda partial, ask: ask()))

        @conformance.adapter("anthropic")
        def returns(endpoint):
            return build(endpoint, taking_a_pause(lambda partial, ask: asyncio.sleep(0, partial)))
    """)
    run = kit.pytest("-k", "pause-turn")
    assert run.codes == [[], ["unnoticed"]]
