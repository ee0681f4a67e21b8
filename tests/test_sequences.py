"""Sequences catch clients that go wrong over time, and are fair to those that do not."""

import pytest

from conformance.protocols import PROTOCOLS
from tests.strength.wrong_over_time import WRONG

ADAPTERS = """
    from tests.strength.mutant import Raw, adapter
    from tests.strength import pooled_chat, wrong_over_time
"""
SEQUENCES = ("-k", "sequence/", "--tb=no", "-qq", "-rN")


def by_label(run):
    return {
        (r["adapter"], f"{r['case'].partition('/')[2]}:{'stream' if r['stream'] else 'plain'}"): r for r in run.results
    }


def skips(run):
    return {skip["case"].rpartition("/")[2]: skip["reason"] for skip in run.report["skipped"]}


def test_each_wrong_client_is_caught_for_its_own_reason(kit):
    kit.write(f"""{ADAPTERS}
    globals().update({{c.__name__: adapter(c.__name__, Raw, c) for c in wrong_over_time.WRONG}})
    """)
    wanted = {(client.__name__, label): code for client, (label, code) in WRONG.items()}
    chosen = [*wanted, *((name, "control/tool-call:plain") for name, _ in wanted if name != "NumbersItsCalls")]
    kit.pytester.makeconftest(f"""
        def pytest_collection_modifyitems(items):
            names = {[f"{name}[openai-chat/{label}]" for name, label in chosen]}
            items[:] = [item for item in items if item.name in names]
    """)
    results = by_label(kit.pytest("--tb=no", "-qq", "-rN"))
    found = {key: [problem["code"] for problem in results[key]["problems"]] for key in wanted}
    assert {key: found[key] for key, code in wanted.items() if code not in found[key]} == {}
    # A catch counts only if the client works at all.
    assert {results[key]["verdict"] for key in chosen[len(wanted) :]} == {"pass"}


@pytest.mark.parametrize("client", ["Raw", "pooled_chat.SerialisingChatClient"])
def test_a_correct_client_passes_every_sequence(kit, client):
    kit.write(f"{ADAPTERS}\n    correct = adapter('correct', Raw, {client})")
    run = kit.pytest(*SEQUENCES)
    assert [(r["case"], r["problems"]) for r in run.results if r["verdict"] != "pass"] == []
    assert len(run.results) > 70
    assert skips(run) == {}


def test_every_protocol_has_each_kind_of_sequence(kit):
    kit.write(f"""
        def everywhere(endpoint): ...
        for protocol in {PROTOCOLS}:
            everywhere = conformance.adapter(protocol, stream=True)(everywhere)
    """)
    listed = kit.pytest("--collect-only", "-q", "-k", "sequence/").output
    names = ("after-cut", "after-overflow", "retry-after-dropped", "beside-cut", "stall-in-text", "cancelled-in-text")
    names += ("held-open-after-cut", "long-history-bad-request", "long-history-bad-key", "many-failures")
    assert [(p, name) for p in PROTOCOLS for name in names if f"{p}/sequence/{name}:stream" not in listed] == []


def test_a_failure_says_which_call_went_wrong_and_what_was_sent(kit):
    kit.write(f"{ADAPTERS}\n    mine = adapter('mine', Raw, wrong_over_time.KeepsTheLastStopReason)")
    (result,) = kit.pytest("-k", "sequence/after-text:stream").results
    assert result["problems"][0]["message"].startswith("Call 4 of 8, after control/text: Expected passthrough")
    assert (result["kind"], result["expected"][0], result["observed"]) == ("sequence", "passthrough", "ok")
    assert ["question Q-4" in trip["request"] for trip in result["traffic"]] == [False, False, False, True]


def test_a_sequence_reports_only_what_no_single_case_does(kit):
    kit.write(f"""{ADAPTERS}
    class MissesCuts(Raw):
        def check(self, reason):
            super().check("stop" if reason == "length" else reason)

    class AlsoSharesABuffer(MissesCuts):
        left_over = ""

        def finish(self, draft):
            AlsoSharesABuffer.left_over = draft.text = AlsoSharesABuffer.left_over + draft.text
            reply = super().finish(draft)
            AlsoSharesABuffer.left_over = ""
            return reply

    one, both = (adapter(client.__name__, Raw, client, stream=False) for client in (MissesCuts, AlsoSharesABuffer))
    """)
    run = kit.pytest("-k", "sequence/after-filter:")
    assert [(r["adapter"], codes) for r, codes in zip(run.results, run.codes, strict=True)] == [
        ("AlsoSharesABuffer", ["text-lost"])
    ]
    assert skips(run)["after-filter"].endswith("single cases, such as openai-chat/output-limit/text")


def test_stalls_are_left_out_for_a_factory_that_ignores_the_timeout(kit):
    kit.write("""
        @conformance.adapter("openai-chat", stream=True)
        def mine(endpoint):
            repr(endpoint)
            return build(endpoint)
    """)
    run = kit.pytest("-k", "stall-in or held-open or keep-alives or control/text:")
    assert run.verdicts == ["pass"]
    assert set(skips(run).values()) == {"needs a factory that passes on endpoint.timeout"}


def test_a_client_says_what_it_cannot_do(kit):
    kit.write("""
        @conformance.adapter("openai-chat", stream="both", without=["Reuse", "cancellation", "tools:stream"])
        def mine(endpoint):
            return build(endpoint)
    """)
    run = kit.pytest("-k", "control/tool-call: or retry-after-outage or after-cut: or beside-cut or cancelled-in")
    ran = {label for _, label in by_label(run)}
    assert ran == {"control/tool-call:plain", *(f"sequence/retry-after-outage:{mode}" for mode in ("plain", "stream"))}
    left_out = skips(run)
    assert (left_out["beside-cut"], left_out["cancelled-in-text"]) == ("needs reuse", "needs cancellation")
    assert left_out["tool-call"] == "needs tools in stream mode"


def test_sync_calls_overlap_on_threads_and_are_not_cancelled(kit):
    kit.write(f"""{ADAPTERS}
    class SharesItsDraft(Raw):
        def assemble(self, events):
            self.events_so_far = []
            for event in events:
                self.events_so_far.append(event)
            return super().assemble(self.events_so_far)

    def call(client, prompt):
        return client.exchange(client.request([UserMessage(content=prompt.text)], {{}})).content

    @pytest.mark.parametrize("kind", [Raw, SharesItsDraft], ids=["own", "shared"])
    @conformance.adapter("openai-chat", stream=True, framework=conformance.Binding(call=call))
    def mine(endpoint, kind):
        return build(endpoint, kind, context_window_tokens=1000, timeout=10)
    """)
    run = kit.pytest("-k", "beside-code or cancelled-in-text")
    assert {r["adapter"]: r["verdict"] for r in run.results} == {"mine[own]": "pass", "mine[shared]": "fail"}
    assert skips(run) == {"cancelled-in-text": "a sync call cannot be cancelled"}


def test_a_sync_client_inside_a_coroutine_is_not_cancelled_either(kit):
    kit.write(f"""{ADAPTERS}
    class Blocking(Raw):
        async def generate(self, messages, tools):
            return self.exchange(self.request(messages, tools))

    mine = adapter("mine", Raw, Blocking, stream=True)
    """)
    run = kit.pytest("-k", "cancelled-in-text or control/text:")
    assert (run.verdicts, skips(run)) == (["pass"], {"cancelled-in-text": "a sync call cannot be cancelled"})


def test_a_client_that_never_sends_tools_is_not_called_stuck(kit):
    kit.write(f"""{ADAPTERS}
    class NoTools(Raw):
        def request(self, messages, tools):
            if tools:
                raise NotImplementedError
            return super().request(messages, tools)

    mine = adapter("mine", Raw, NoTools, stream=False)
    """)
    run = kit.pytest("-k", "sequence/after-cut: or control/parallel-calls:")
    assert (run.codes, list(skips(run))) == ([["no-request"]], ["after-cut"])


OWN = """
sequences:
  - name: mine
    why: My server does this.
    calls:
      - [outage, openai-chat/control/text]
      - {reference}
"""


def own_sequence(kit, text):
    kit.write(f"{ADAPTERS}\n    mine = adapter('mine', Raw, wrong_over_time.StaysTruncated, stream=False)")
    kit.pytester.mkdir("cases").joinpath("My.Sequences.yaml").write_bytes(text.encode("utf-8-sig"))
    return kit.pytest("--llm-cases=cases", "-k", "sequence/mine")


def test_a_user_writes_a_sequence_of_any_cases(kit):
    run = own_sequence(kit, OWN.format(reference="output-limit/whole-sentence\n      - text").replace("\n", "\r\n"))
    assert run.codes == [["false-alarm"]]
    assert "Call 3 of 3, after output-limit/whole-sentence" in run.output


@pytest.mark.parametrize(
    ("reference", "complaint"),
    [
        ("control/txet", "'control/txet' matches no case"),
        ("{replies: text, delivery: slowly}", "calls.1.delivery"),
        ("{reply: text}", "calls.1.repl"),
    ],
)
def test_a_fault_in_a_sequence_names_the_file_and_the_field(kit, reference, complaint):
    run = own_sequence(kit, OWN.format(reference=reference))
    assert run.status == pytest.ExitCode.INTERRUPTED
    assert "My.Sequences.yaml" in run.output
    assert complaint in run.output
