"""The cases of a pytest run."""

from pathlib import Path

import pytest

from conformance.cases.catalogue import Catalogue


def catalogue_of(config: pytest.Config, start: Path = Path()) -> Catalogue:
    """The folders on the command line are taken from `start`."""
    folders = [*config.getini("llm_cases"), *(start / folder for folder in config.option.llm_cases or ())]
    return Catalogue(folders, shipped=not config.option.llm_no_shipped_cases)
