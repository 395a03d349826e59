"""Writing to terminals and pipes of any encoding."""

import codecs
import io
import os
import sys
from contextlib import suppress

_HANDLER = "credit-crunch-plain"
_PLAIN = {"£": "GBP ", "−": "-", "–": "-", "—": "-", "×": "x", "…": "...", "→": "->", "’": "'", "·": "-"}


def accept_any_text() -> None:
    """Have the standard streams spell out what their encoding lacks, instead of failing."""
    codecs.register_error(_HANDLER, _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def tell(message: str) -> None:
    """Write progress, a warning or an error, apart from the results."""
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def discard_output() -> None:
    """Drop what standard output still holds, so that Python does not fail again on its way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spell_out(error: UnicodeError) -> tuple[str | bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    if "\udc80" <= letter <= "\udcff":  # a byte of a file's name that the locale could not decode
        return letter.encode("ascii", "surrogateescape"), error.start + 1
    return _PLAIN.get(letter, letter.encode("ascii", "backslashreplace").decode()), error.start + 1
