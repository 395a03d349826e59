"""The one error that users see, and help in wording it."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

MOST_NAMES_LISTED = 12


class InputError(ValueError):
    """Something a user typed, chose or saved cannot be used. The message says where and why."""


def plain_name(name: str) -> str:
    """A name without its case, spaces and punctuation, so that `old kent road` finds its street."""
    letters = name if name.isascii() else unicodedata.normalize("NFKC", name)
    return "".join(letter for letter in letters.casefold() if letter.isalnum()) or name


def quoted(value: object) -> str:
    """A user's value as a message shows it: in quotes, on one line and never enormous."""
    return f'"{_shown(value)}"'


def _shown(value: object) -> str:
    line = " ".join(str(value)[:200].split())
    line = "".join(letter if letter.isprintable() else "\ufffd" for letter in line)
    return line if len(line) <= 60 else f"{line[:57]}…"


def unknown(what: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that does not exist, with the nearest that does."""
    names = {plain_name(each): each for each in known}
    message = f"there is no {what} {quoted(name)}."
    nearest = get_close_matches(plain_name(str(name)[:200]), names, n=1, cutoff=0.55)
    if nearest:
        message += f" Did you mean {quoted(names[nearest[0]])}?"
    if 0 < len(names) <= MOST_NAMES_LISTED or (names and not nearest):
        listed = list(names.values())
        more = ", …" if len(listed) > MOST_NAMES_LISTED else "."
        message += f" Choose from: {', '.join(map(_shown, listed[:MOST_NAMES_LISTED]))}{more}"
    return InputError(message)


def match_name(what: str, name: object, known: Iterable[str]) -> str:
    """The known name that `name` spells, whatever its case and punctuation."""
    names = list(known)
    if isinstance(name, str):
        if name in names:
            return name
        wanted = plain_name(name)
        matches = [each for each in names if plain_name(each) == wanted]
        if len(matches) == 1:
            return matches[0]
    raise unknown(what, name, names)
