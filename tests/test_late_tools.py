"""A tool of a cut reply fails its case however late it runs."""

CUT_CALL = "output-limit/cut-tool-call:plain"

CLIENTS = """
import concurrent.futures, socket
OTHER_PORT = socket.create_server(("127.0.0.1", 0))
POOL = concurrent.futures.ThreadPoolExecutor(4)
POOL.submit(int).result()
OTHER_LOOP = asyncio.new_event_loop()
threading.Thread(target=OTHER_LOOP.run_forever, daemon=True).start()
PENDING, TASKS = [], []

def slowly(tool):
    time.sleep(0.4)
    tool()

async def after(wait, tool):
    await wait
    tool()

async def beat():
    while True:
        await asyncio.sleep(0.01)

def spawn(work):
    TASKS.append(asyncio.ensure_future(work))

@pytest.fixture(scope="session")
def flush():
    yield
    for tool in PENDING:
        tool()

def call(client, prompt):
    async def generate():
        try:
            return await client.generate([UserMessage(content=prompt.text)], {})
        finally:
            client.leave(prompt.tools[0].function, asyncio.get_running_loop())
    return generate()

BINDING = conformance.Binding(call=call, outcomes={OutputTokenLimitError: "output_limit"})
"""

LATE = {
    "a_timer": "threading.Timer(0.4, tool).start()",
    "an_earlier_pool": "POOL.submit(slowly, tool)",
    "an_earlier_loop": "OTHER_LOOP.call_soon_threadsafe(OTHER_LOOP.call_later, 0.4, tool)",
    "call_later": "loop.call_later(600, tool)",
    "a_task": "spawn(after(asyncio.sleep(600), tool))",
    "a_task_that_awaits_a_thread": "spawn(after(asyncio.wait_for(asyncio.to_thread(time.sleep, 0.4), 60), tool))",
    "a_task_that_awaits_a_pool": "spawn(after(asyncio.wrap_future(POOL.submit(time.sleep, 0.4)), tool))",
    "a_thread_that_calls_the_loop": "threading.Timer(0.4, loop.call_soon_threadsafe, [tool]).start()",
    "a_job_that_is_cancelled_at_once": "loop.run_in_executor(None, tool).cancel()",
    "teardown": "PENDING.append(tool)",
}
SOUND = {
    "a_heartbeat": "spawn(beat())",
    "a_cancelled_call": "loop.call_later(1, tool).cancel()",
    "telemetry_after_closing": "loop.call_later(5, spawn, asyncio.open_connection(*OTHER_PORT.getsockname()))",
}


def adapters(ways):
    return CLIENTS + "".join(
        f"""
@conformance.adapter("openai-chat", framework=BINDING)
def {name}(endpoint, flush):
    client = build(endpoint)
    client.leave = lambda tool, loop: {work}
    return client
"""
        for name, work in ways.items()
    )


def test_every_way_of_running_late_fails_its_own_case_also_on_a_worker(kit):
    kit.write(adapters(LATE | SOUND))
    run = kit.pytest("-k", CUT_CALL, "--junitxml=junit.xml", "-n", "1")
    codes = {result["adapter"]: codes for result, codes in zip(run.results, run.codes, strict=True)}
    assert codes == {name: ["call-ran"] if name in LATE else [] for name in LATE | SOUND}
    assert run.status == 1
    run.process.assert_outcomes(failed=len(LATE), passed=len(SOUND))
    assert (kit.path / "junit.xml").read_text(encoding="utf-8").count("<failure") == len(LATE)


def test_a_baseline_records_a_late_tool_and_then_accepts_it(kit):
    kit.write(adapters({"mine": LATE["teardown"]}))
    options = "-k", CUT_CALL, "--llm-baseline=known.toml"
    assert kit.pytest(*options, "--llm-update-baseline").status == 0
    assert "call-ran" in (kit.path / "known.toml").read_text(encoding="utf-8")
    run = kit.pytest(*options)
    assert (run.status, run.verdicts) == (0, ["known"])
