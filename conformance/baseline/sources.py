"""What Python files say of factories that a run did not collect. Nothing here runs them."""

import ast
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_DECORATORS = ("adapter", "agent")


def files_under(root: Path, *, patterns: Sequence[str], ignored: Sequence[str]) -> Iterator[Path]:
    """The files that pytest would collect, given its `python_files` and `norecursedirs`."""
    for folder, folders, names in os.walk(root):
        skipped = [name for name in folders if Path(folder, name, "pyvenv.cfg").exists()]
        folders[:] = [name for name in folders if name not in skipped and not _matches(Path(folder, name), ignored)]
        yield from (path for name in names if _matches(path := Path(folder, name), patterns))


def factories_in(file: Path) -> set[str]:
    return {function.name for function in _functions([_parse(file)]) if any(map(_declares, function.decorator_list))}


def optional_factories_in(file: Path) -> set[str]:
    """Those under an `if` or a `try`, as one is whose package is optional."""
    branches = (node for node in ast.walk(_parse(file)) if isinstance(node, ast.If | ast.Try | ast.With))
    return {function.name for function in _functions(branches) if function.decorator_list}


def _matches(path: Path, patterns: Sequence[str]) -> bool:
    return any(map(path.match, patterns))


def _parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return ast.Module([], [])


def _functions(trees: Iterable[ast.AST]) -> Iterator[ast.FunctionDef | ast.AsyncFunctionDef]:
    return (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef))


def _declares(decorator: ast.expr) -> bool:
    return isinstance(decorator, ast.Call) and ast.unparse(decorator.func).rpartition(".")[2] in _DECORATORS
