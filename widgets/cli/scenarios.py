"""`credit-crunch scenarios`: list the built-in scenarios."""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace

import econ

WIDEST_LINE = 110


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    names = econ.scenarios()
    margin = max(map(len, names)) + 2
    width = max(2 * margin, min(WIDEST_LINE, shutil.get_terminal_size().columns - 1))
    for name in names:
        scenario = econ.scenario(name)
        about = f"{scenario.title}. {scenario.description}"
        print(textwrap.fill(about, width, initial_indent=name.ljust(margin), subsequent_indent=" " * margin))
    return 0
