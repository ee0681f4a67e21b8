"""The ways into the kit: the pytest plugin and the command.

pytest loads this package in every run, also in a project that has a `conformance` package of its own. So nothing here
imports that name until the kit is used.

PYTEST_DONT_REWRITE: pytest would otherwise warn when this is imported before it starts.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path

DECLARED = "_llm_subjects"
"""The name under which a module lists what the kit's decorators declared while it was imported."""


def main() -> int:
    import_kit()
    from conformance.cli import main

    return main()


def import_kit() -> bool:
    """Put the kit ahead of any other package named `conformance`. False if another is imported already."""
    if "conformance" in sys.modules:
        return any(_is_kit(Path(folder)) for folder in getattr(sys.modules["conformance"], "__path__", ()))
    spec = find_spec("conformance")
    if not (spec and spec.origin and _is_kit(Path(spec.origin).parent)):
        spec = PathFinder.find_spec("conformance", [str(Path(__file__).parents[1])])
        assert spec
        assert spec.loader
        sys.modules["conformance"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
    return True


def name_clash() -> str | None:
    """What to tell a project that has a `conformance` of its own, if this one has."""
    places = [Path(entry, name) for entry in sys.path for name in ("conformance/__init__.py", "conformance.py")]
    if own := next((file for file in places if file.is_file() and not _is_kit(file.parent)), None):
        return (
            f"{own} has the name of pytest-llm-conformance's package, and one process can import only one "
            "`conformance`. To use the kit, rename yours, or add an __init__.py to the folder above it."
        )
    return None


def _is_kit(folder: Path) -> bool:
    return (folder / "plugin" / "collector.py").is_file()
