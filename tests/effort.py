"""How much of each long check to run: a sample by default, the whole under `.ci/full`."""

import os
from pathlib import Path

import pytest

FULL = os.environ.get("CREDIT_CRUNCH_FULL") == "1"


def sample(quick, whole):
    return whole if FULL else quick


def reference_file(name):
    """A file of outside figures that the project may test against but not ship."""
    folder = os.environ.get("CREDIT_CRUNCH_REFERENCE_DATA")
    if not folder or not (Path(folder) / name).is_file():
        pytest.skip(f"set CREDIT_CRUNCH_REFERENCE_DATA to a folder that holds {name}")
    return Path(folder) / name
