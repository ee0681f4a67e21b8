"""A project with a handful of cases, and adapters whose faults can be switched on and off."""

import shutil
import tomllib
from dataclasses import replace
from pathlib import Path

import filelock  # noqa: F401

# pytester forgets what a run imports, so each of the many updates would load these again.
import conformance.baseline.update  # noqa: F401
from conformance.cases.catalogue import SHIPPED
from conformance.cli import main
from conformance.model.result import Problem, Result

DATA = Path(__file__).parent / "data"
CONTROL = "openai-chat/control/text"
CUT = "openai-chat/output-limit/text"
FILTER = "openai-chat/incomplete/content-filter"
ABORT = "openai-chat/incomplete/vllm-abort"
OVERFLOW = "openai-chat/context-overflow/openai-classic"

CLIENT = """
def faulty(endpoint, **faults):
    '''Raises, for each named error of the contract, the given one in its place.'''
    class Client(OpenAIChatClient):
        async def generate(self, *arguments):
            try:
                return await super().generate(*arguments)
            except Exception as error:
                raise faults.get(type(error).__name__, error)
    return build(endpoint, Client)
"""
NO_CUT = "OutputTokenLimitError=RuntimeError('cut')"
NO_FILTER = "IncompleteResponseError=RuntimeError('filtered')"
NO_OVERFLOW = "ContextOverflowError=RuntimeError('long')"


def adapter(name="mine", *faults, protocol="openai-chat", above=""):
    return (
        f"\n{above}\n@conformance.adapter({protocol!r})\n"
        f"def {name}(endpoint):\n    return faulty(endpoint, {', '.join(faults)})\n"
    )


class Project:
    OPTIONS = ("cases=cases", "no-shipped-cases", "baseline=known.toml")

    def __init__(self, kit):
        self.kit = kit
        self.file = kit.path / "known.toml"
        (kit.path / "cases").mkdir()
        for case in (CONTROL, CUT, FILTER):
            self.add_case(case)

    def case_file(self, case):
        return self.kit.path / "cases" / f"{case.replace('/', '.')}.yaml"

    def add_case(self, case):
        source = next(path for form in (".plain", "") if (path := SHIPPED / f"{case}{form}.yaml").exists())
        shutil.copy(source, self.case_file(case))

    def write(self, *adapters, name="test_adapters"):
        self.kit.write(CLIENT + "".join(adapters), name)
        # Bytecode is keyed on size and a coarse time, so a quick rewrite could run the old source.
        shutil.rmtree(self.kit.path / "__pycache__", ignore_errors=True)

    def run(self, *arguments, fresh=False):
        return self.kit.pytest(*(f"--llm-{option}" for option in self.OPTIONS), *arguments, fresh=fresh)

    def update(self, *arguments, fresh=False):
        return self.run("--llm-update-baseline", *arguments, fresh=fresh)

    def check(self, *arguments):
        return self.kit.check("test_adapters.py", *(f"--{option}" for option in self.OPTIONS), *arguments)

    def adopt(self, *adapters):
        self.write(*adapters)
        assert self.update().status == 0

    @property
    def text(self):
        return self.file.read_bytes().decode()

    def edit(self, old, new):
        assert old in self.text
        self.file.write_bytes(self.text.replace(old, new, 1).encode())

    def add_entry(self, adapter, case):
        group = f'[[known]]\nadapter = "{adapter}"\nobserved = "ok"\nproblems = ["unnoticed"]\n'
        self.edit("[[known]]", f'{group}[known.cases]\n"{case}:plain" = {{}}\n\n[[known]]')

    @property
    def groups(self):
        return tomllib.loads(self.text).get("known", [])

    @property
    def listed(self):
        return sorted((group["adapter"], label.partition(":")[0]) for group in self.groups for label in group["cases"])


def changes(run):
    return {result["case"]: result["change"] for result in run.results if result["fails_run"]}


def result(case=CUT, verdict="pass", *, code="wrong-class", text="It went wrong.", **fields):
    severity = "fail" if verdict == "known" else verdict
    problems = () if verdict == "pass" else (Problem(code, "a cause", text, "A hint.", severity),)
    blank = Result(
        adapter="mine",
        case=case,
        protocol="openai-chat",
        stream=False,
        framework="reference",
        condition=case.split("/")[1],
        provider="openai",
        level="core",
        provenance="constructed",
        expected=("output_limit",),
        why="The budget is used up.",
        observed="passthrough" if problems else "output_limit",
        verdict=verdict,
        problems=problems,
        happened=text,
        rerun="pytest -k mine",
        fails_run=verdict in ("fail", "error"),
    )
    return replace(blank, **fields)


def command(capsys, *arguments):
    """The exit status and the output of a command that does not start pytest."""
    status = main([str(argument) for argument in arguments])
    captured = capsys.readouterr()
    return status, captured.out + captured.err
