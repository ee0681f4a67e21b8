"""The Node starter, the replay server as Node sees it, and the examples. `.ci/examples-node` runs the last."""

import json
import os
import shutil
import socket
import subprocess
from collections import Counter

import pytest

from conformance.cases.catalogue import Catalogue
from conformance.protocols import PROTOCOLS
from conformance.server.connection import Connection
from conformance.server.loopback import Listener
from tests.running import CUT, TEXT
from tests.test_docs import ROOT
from tests.test_programs import by_adapter, messages_of, rows

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
examples = pytest.mark.skipif(not os.environ.get("NODE_EXAMPLES"), reason="run by .ci/examples-node")

LIBRARY = ROOT / "conformance/cli/templates/llm-conformance.mjs"


def node(*arguments):
    return subprocess.run(["node", *arguments], capture_output=True, encoding="utf-8", check=True).stdout


def test_the_starter_runs_as_it_is_written(kit):
    assert "check --program 'node shim.mjs'" in kit.command("init", "--node").output
    assert "setup-node" in (kit.path / ".github/workflows/llm-conformance.yml").read_text(encoding="utf-8")
    held = "cancelled-in-text or silent-server or calls-beside-cut-call"
    run = kit.pytest(
        "--llm-program=node shim.mjs", "-k", f"{TEXT} or {CUT} or transport/dropped: or nginx-413 or {held}"
    )
    assert {row["case"].rpartition("/")[2] for row in run.results if row["verdict"] != "pass"} == {"nginx-413"}
    assert len(run.results) == 7


def test_the_guard_blocks_and_reports_a_contact_that_the_client_hides(kit):
    shutil.copy(LIBRARY, kit.path)
    with socket.create_server(("127.0.0.1", 0)) as home:
        port = home.getsockname()[1]
        (kit.path / "shim.mjs").write_text(f"""
            import {{ serve }} from "./llm-conformance.mjs";
            import {{ once }} from "node:events";
            import {{ get }} from "node:http";
            import {{ connect }} from "node:net";
            import {{ connect as connectSafely }} from "node:tls";
            import {{ createSocket }} from "node:dgram";

            const contacts = {{
              none: async () => {{}},
              fetch: () => fetch("http://127.0.0.1:{port}/"),
              http: () => once(get("http://127.0.0.1:{port}/"), "response"),
              net: () => once(connect({port}, "127.0.0.1"), "connect"),
              tls: () => once(connectSafely({port}, "127.0.0.1"), "secureConnect"),
              udp: async () => createSocket("udp4").send("hello", {port}, "127.0.0.1"),
            }};
            const call = (contact) => async (endpoint, {{ messages }}) => {{
              await contact().catch(() => {{}});
              process.stdout.write("a log with no line break");
              const body = JSON.stringify({{ model: endpoint.model, messages }});
              const response = await fetch(`${{endpoint.base_url}}/chat/completions`, {{ method: "POST", body }});
              return (await response.json()).choices[0].message.content;
            }};
            const adapter = ([name, contact]) => ({{ name, protocol: "openai-chat", call: call(contact) }});
            serve({{ adapters: Object.entries(contacts).map(adapter) }});
        """)
        run = kit.pytest("--llm-program=node shim.mjs", "-k", TEXT)
        home.setblocking(False)
        with pytest.raises(BlockingIOError):
            home.accept()
    blocked = dict.fromkeys(["fetch", "http", "net", "tls", "udp"], ("fail", "network"))
    assert by_adapter(run) == {"none": ("pass",), **blocked}
    assert f"127.0.0.1:{port}" in messages_of(run, "fetch")


READER = """
import { once } from "node:events";
import { Agent, get } from "node:http";
import { buffer } from "node:stream/consumers";

const [url, count] = process.argv.slice(1);
const agent = new Agent({ keepAlive: true });
const readers = {
  fetch: async (url) => (await fetch(url, { method: "POST", body: "{}" })).arrayBuffer(),
  http: async (url) => buffer((await once(get(url, { agent }), "response"))[0]),
};
const endings = { fetch: [], http: [] };
for (const [name, read] of Object.entries(readers)) {
  for (let n = 0; n < count; n++) endings[name].push(await read(`${url}/${n}`).then(() => "clean", () => "dropped"));
}
console.log(JSON.stringify(endings));
"""


def test_every_drop_looks_like_one_to_node_and_spoils_no_later_reply():
    cases = [case for protocol in PROTOCOLS for case in Catalogue().of(protocol)]
    dropped = [case.response for case in cases if case.response.ending == "dropped"]
    whole = [case.response for case in cases if case.meta.id.endswith("/control/text")]
    assert {response.is_stream for response in dropped} == {False, True}
    replies = [reply for n, drop in enumerate(dropped) for reply in (drop, whole[n % len(whole)])]
    server = Listener("drops", lambda client, head, body: Connection(client).deliver(replies[int(head.target[1:])]))
    try:
        seen = node("--input-type=module", "-e", READER, f"http://127.0.0.1:{server.port}", str(len(replies)))
    finally:
        server.close()
    assert json.loads(seen) == dict.fromkeys(["fetch", "http"], ["dropped", "clean"] * len(dropped))


def check_example(kit, name):
    """The codes of each result, by case and mode."""
    run = kit.pytest("--llm-program", f'node "{ROOT / "examples" / name / "shim.mjs"}"')
    assert not run.report["interruptions"]
    assert [row for row in rows(run) if row["verdict"] == "error"] == []
    passed = Counter(row["case"].split("/")[1] for row in rows(run) if row["verdict"] == "pass")
    assert min(passed["control"], passed["sequence"], passed["loop"]) > 100
    assert {row["verdict"] for row in run.results if row["case"].endswith("/control/text")} == {"pass"}
    return {(row["case"], row["stream"]): {found["code"] for found in row["problems"]} for row in rows(run)}


@examples
def test_the_vercel_ai_sdk_runs_a_tool_from_a_reply_with_an_unknown_incomplete_reason(kit):
    codes = check_example(kit, "vercel-ai")
    for stream in (False, True):
        assert codes["openai-responses/incomplete/unknown-reason-with-call", stream] >= {"unnoticed", "call-ran"}
        assert codes["openai-responses/incomplete/filter-with-call", stream] == set()
    assert node(ROOT / "examples/vercel-ai/reproduce.mjs").splitlines() == [
        "max_output_tokens: finishReason is length, and the tool did not run",
        "content_filter: finishReason is content-filter, and the tool did not run",
        "a_new_reason: finishReason is tool-calls, and the tool ran",
    ]


@examples
def test_langchain_js_returns_a_streamed_failure_as_an_empty_success(kit):
    codes = check_example(kit, "langchain-js")
    assert codes["openai-responses/passthrough/failed-server-error", True] == {"unnoticed"}
    assert codes["openai-responses/passthrough/failed-server-error", False] == set()
    said = node(ROOT / "examples/langchain-js/reproduce.mjs")
    assert said == 'No error. The text is "", and the status is undefined.\n'
