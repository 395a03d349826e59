"""The files that a command is asked to write."""

import os
from collections.abc import Mapping

from econ.core.errors import InputError


def refuse_clashes(inputs: Mapping[str, str | None], outputs: Mapping[str, str | None]) -> None:
    """No output may replace an input or another output. Both map an argument's name to its path, if given."""
    # Unlike pathlib's, these two functions never raise.
    uses = {os.path.realpath(path): name for name, path in inputs.items() if path and os.path.isfile(path)}  # noqa: PTH113
    for name, path in outputs.items():
        if path is not None and (other := uses.setdefault(os.path.realpath(path), name)) != name:
            raise InputError(f"{path}: is given both as {other} and as {name}. Give each a file of its own.")
