"""The texts that `init` writes, fitted to what is installed."""

import json
import os
import re
import shlex
import sys
import tomllib
from dataclasses import dataclass
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from textwrap import indent
from urllib.parse import urlsplit
from urllib.request import url2pathname

from conformance.frameworks import FRAMEWORKS, Requirement, installed_version
from conformance.model.errors import UsageError, unknown
from conformance.privacy.masking import mask

BASELINE = "conformance-baseline.toml"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True, kw_only=True)
class Starter:
    framework: str
    needs: list[str]
    since: str = "0"
    """The oldest release of the first package that the body suits."""
    protocol: str = "openai-chat"
    provider: str = "openai"
    stream: bool | str = "both"
    imports: str
    body: str

    def complaint(self) -> str | None:
        first, *others = self.needs
        needed = (FRAMEWORKS[self.framework], Requirement(first, self.since), *map(Requirement, others))
        return next(filter(None, (requirement.complaint() for requirement in needed if requirement)), None)

    def test_file(self) -> str:
        stream = self.stream if isinstance(self.stream, bool) else f'"{self.stream}"'
        text = _fill("test.txt", **vars(self) | {"stream": stream, "body": indent(self.body, "    ")})
        return text.replace("\n\n\n\n", "\n\n\n")


def choose_starter(framework: str | None) -> Starter:
    if framework is not None and framework not in FRAMEWORKS:
        raise unknown("framework", framework, FRAMEWORKS)
    starters = [Starter(**fields) for fields in tomllib.loads(_template("starters.toml"))["starter"]]
    fitting = [starter for starter in starters if framework in (None, starter.framework)]
    if ready := next((starter for starter in fitting if not starter.complaint()), None):
        return ready
    raise UsageError(f"The starter for {fitting[0].framework} could not run: {fitting[0].complaint()}")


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


def workflow(starter: Starter, test: Path, repository: Path, source: str) -> str:
    return _fill(
        "workflow.txt",
        folder=json.dumps(Path.cwd().relative_to(repository.resolve()).as_posix(), ensure_ascii=False),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        kit=json.dumps(source, ensure_ascii=False) + ("" if source else "  # Fill this in."),
        packages=shlex.join(_packages(starter)),
        test=test.as_posix(),
        baseline=BASELINE,
    )


def _packages(starter: Starter) -> list[str]:
    """The project's own files decide the versions. With none, the releases that the baseline was made on do."""
    own = ["-r", "requirements.txt"] if Path("requirements.txt").is_file() else []
    pyproject = Path("pyproject.toml")
    settings = pyproject.read_bytes() if pyproject.is_file() else b""
    if Path("setup.py").is_file() or b"[project]" in settings or b"[build-system]" in settings:
        own += ["-e", "."]
    return [*own, *(name if own else f"{name}=={installed_version(name)}" for name in starter.needs)]


def _fill(template: str, **values: object) -> str:
    """Fields look like `@{name}`, since workflows and shells have their own uses for `$` and for braces."""
    return re.sub(r"@\{(\w+)\}", lambda field: str(values[field[1]]), _template(template))


def _template(name: str) -> str:
    return (files("conformance.cli") / "templates" / name).read_text(encoding="utf-8")
