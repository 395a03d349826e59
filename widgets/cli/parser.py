"""Reading arguments: the parser, and the kinds of option that several commands share."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from econ.core.errors import InputError, quoted, unknown
from econ.core.files import decode


class Parser(argparse.ArgumentParser):
    """A parser whose complaints are one `InputError`, like any other bad input."""

    def __init__(self, program: str, description: str) -> None:
        super().__init__(
            prog=program,
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when a similar option is added.
            allow_abbrev=False,
        )

    @property
    def flags(self) -> list[str]:
        return [flag for flag in self._option_string_actions if flag.startswith("--")]

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, left_over = self.parse_known_args(words)
        for word in left_over:
            if word.startswith("--"):
                raise unknown("option", word.partition("=")[0], self.flags)
        if left_over:
            self.error(f"did not expect {quoted(left_over[0])}. Put quotes round anything with a space in it")
        return arguments

    def error(self, message: str) -> NoReturn:
        raise InputError(f'{message.removeprefix("argument ").rstrip(".")}. See "{self.prog} --help".')


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        from econ.build import is_compiled

        build = "compiled" if is_compiled() else "plain Python"
        print(f"{parser.prog} {version('credit-crunch')} ({build} build)")
        parser.exit()


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An option's `type`: a whole number in a range, with or without thousands separators."""

    def read(text: str) -> int:
        if re.fullmatch(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", text.strip()):
            number = int(text.replace(",", ""))
            if least <= number <= most:
                return number
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least:,} to {most:,}")

    return read


def add_scenario(parser: argparse.ArgumentParser) -> None:
    """Add the `SCENARIO` that a command plays."""
    parser.add_argument(
        "scenario", metavar="SCENARIO", help="a built-in name, a scenario file or a saved game"
    )


def add_set_option(parser: argparse.ArgumentParser, example: str) -> None:
    """Add `--set KEY=VALUE`. `dict(arguments.settings)` is then the values, as text, by key."""
    parser.add_argument(
        "--set",
        dest="settings",
        metavar="KEY=VALUE",
        type=_setting,
        action="append",
        default=[],
        help=f"change a setting, as in --set {example.replace('%', '%%')}; may be repeated",
    )


def _setting(text: str) -> tuple[str, str]:
    if re.search("[\udc80-\udcff]", text):  # a pound sign, say, typed under an ASCII locale
        text = decode(os.fsencode(text))
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not of the form KEY=VALUE")
    return key.strip(), value.strip()
