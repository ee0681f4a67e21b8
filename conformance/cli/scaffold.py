"""The texts that `init` writes, fitted to what is installed."""

import json
import os
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from textwrap import dedent, indent
from urllib.parse import urlsplit
from urllib.request import url2pathname

from conformance.frameworks import FRAMEWORKS
from conformance.frameworks.framework import Framework, Requirement, Starter, installed_version
from conformance.model.errors import UsageError
from conformance.privacy.masking import mask

BASELINE = "conformance-baseline.toml"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Scaffold:
    """One kind of starter: its file, and what the workflow needs to check it."""

    path: Path
    text: str
    advice: str
    """What to do with the file."""
    needs: Sequence[str]
    """The Python packages that it imports."""
    check: Sequence[str]
    """The arguments that `check` takes for it."""
    beside: Mapping[Path, str] = field(default_factory=dict)
    """Further files that it needs."""
    steps: str = ""
    """Further steps of the workflow, before the kit is installed."""


def for_framework(name: str | None) -> Scaffold:
    framework, starter = _choose_starter(name)
    fields = vars(starter) | {
        "stream": starter.stream if isinstance(starter.stream, bool) else f'"{starter.stream}"',
        "imports": dedent(starter.imports).strip(),
        "body": indent(dedent(starter.body).strip(), "    "),
    }
    text = _fill("test.txt", framework=framework.name, **fields).replace("\n\n\n\n", "\n\n\n")
    advice = (
        f"It is for {framework.name}; for another library, use `init --binding`. Put your own client in its factory."
    )
    return _test_file(text, advice, starter.needs)


def for_binding() -> Scaffold:
    advice = "It binds the OpenAI SDK, as a stand-in. Put your library in its place, at the four numbered steps."
    return _test_file(_template("binding.txt"), advice, ["openai"])


def for_node() -> Scaffold:
    shim, library = "shim.mjs", "llm-conformance.mjs"
    return Scaffold(
        Path(shim),
        _template(shim),
        "It calls `fetch`, as a stand-in. Put your own client in its place.",
        needs=[],
        check=["--program", f"node {shim}"],
        beside={Path(library): _template(library)},
        steps=_template("node-steps.txt"),
    )


def for_gateway() -> Scaffold:
    advice = "It starts a small relay, as a stand-in. Start your own gateway in its factory."
    return _test_file(_template("gateway.txt"), advice, [])


def _test_file(text: str, advice: str, needs: Sequence[str]) -> Scaffold:
    path = Path("tests" if Path("tests").is_dir() else "", "test_conformance.py")
    return Scaffold(path, text, advice, needs, [path.as_posix()])


def _choose_starter(name: str | None) -> tuple[Framework, Starter]:
    frameworks = FRAMEWORKS.usable if name is None else [FRAMEWORKS[name]]
    choices = [(framework, starter) for framework in frameworks for starter in framework.starters]
    if not choices:
        raise UsageError(f"{name} has no starter.")
    if ready := [choice for choice in choices if not _complaint(*choice)]:
        return min(ready, key=lambda choice: choice[1].rank)
    raise UsageError(f"The starter for {choices[0][0].name} could not run: {_complaint(*choices[0])}")


def _complaint(framework: Framework, starter: Starter) -> str | None:
    first, *others = starter.needs
    needed = (framework.requirement, Requirement(first, starter.since), *map(Requirement, others))
    return next(filter(None, (requirement.complaint() for requirement in needed if requirement)), None)


def repository_root() -> Path:
    """GitHub reads workflows only at the top of a repository."""
    here = Path.cwd()
    return Path(os.path.relpath(next((top for top in (here, *here.parents) if (top / ".git").exists()), here)))


def kit_source(repository: Path) -> str:
    """What CI can give pip to get this very kit, or nothing if only this machine has it."""
    origin = json.loads(metadata.distribution("pytest-llm-conformance").read_text("direct_url.json") or "{}")
    url, vcs = urlsplit(origin.get("url", "")), origin.get("vcs_info")
    if url.scheme == "file":
        path = Path(url2pathname(url.path), origin.get("subdirectory", "")).resolve()
        is_ours = not vcs and path.is_relative_to(repository.resolve())
        return f"./{Path(os.path.relpath(path)).as_posix()}" if is_ours else ""
    # A signed URL does not work without its query, and with it would give a secret away.
    if not url.hostname or url.hostname in _THIS_MACHINE or url.query or mask(url.path) != url.path:
        return ""
    user = "git@" if url.scheme == "ssh" and url.username == "git" else ""
    address = f"{url.scheme}://{user}{url.netloc.rpartition('@')[2]}{url.path}"
    folder = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return (f"{vcs['vcs']}+{address}@{vcs['commit_id']}" if vcs else address) + folder


def workflow(scaffold: Scaffold, repository: Path, source: str) -> str:
    return _fill(
        "workflow.txt",
        folder=json.dumps(Path.cwd().relative_to(repository.resolve()).as_posix(), ensure_ascii=False),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        kit=json.dumps(source, ensure_ascii=False) + ("" if source else "  # Fill this in."),
        packages=shlex.join(_packages(scaffold.needs)),
        check=shlex.join(scaffold.check),
        steps=scaffold.steps,
        baseline=BASELINE,
    )


def _packages(needs: Sequence[str]) -> list[str]:
    """The project's own files decide the versions. With none, the releases that the baseline was made on do."""
    own = ["-r", "requirements.txt"] if Path("requirements.txt").is_file() else []
    pyproject = Path("pyproject.toml")
    settings = pyproject.read_bytes() if pyproject.is_file() else b""
    if Path("setup.py").is_file() or b"[project]" in settings or b"[build-system]" in settings:
        own += ["-e", "."]
    return [*own, *(name if own else f"{name}=={installed_version(name)}" for name in needs)]


def _fill(template: str, **values: object) -> str:
    """Fields look like `@{name}`, since workflows and shells have their own uses for `$` and for braces."""
    return re.sub(r"@\{(\w+)\}", lambda found: str(values[found[1]]), _template(template))


def _template(name: str) -> str:
    return (files("conformance.cli") / "templates" / name).read_text(encoding="utf-8")
