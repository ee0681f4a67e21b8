"""The cases of a pytest run."""

from pathlib import Path

import pytest

from conformance.cases.catalogue import Catalogue

_CATALOGUE = pytest.StashKey[Catalogue]()


def catalogue_of(config: pytest.Config) -> Catalogue:
    folders = [*config.getini("llm_cases"), *map(Path, config.option.llm_cases or ())]
    # A test may change the working directory before the files are read.
    if Path.cwd() != config.invocation_params.dir:
        folders = [config.invocation_params.dir / folder for folder in folders]
    return config.stash.setdefault(_CATALOGUE, Catalogue(folders, shipped=not config.option.llm_no_shipped_cases))
