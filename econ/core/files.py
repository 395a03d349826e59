"""Reading and writing users' files: any usual encoding in, whole files or nothing out."""

import codecs
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from econ.core.errors import InputError

FilePath = str | os.PathLike[str]
MEGABYTE = 1_000_000

_PIECE = MEGABYTE
_FENCED = re.compile(r"(\s*+)```[^\n`]*+(\n.*\n)```\s*+", re.DOTALL)


def read_bytes(path: FilePath, most_bytes: int | Callable[[bytes], int]) -> bytes:
    """A file's contents, refused at once if larger than the limit, which may depend on how it starts."""
    pieces: list[bytes] = []
    try:
        with Path(path).expanduser().open("rb") as file:
            # A pipe has no size, and one read of the whole limit would reserve that much memory.
            first = file.read(_PIECE)
            most = most_bytes if isinstance(most_bytes, int) else most_bytes(first)
            size, room = os.fstat(file.fileno()).st_size, most - len(first)
            while size <= most and room >= 0 and (piece := file.read(_PIECE)):
                pieces.append(piece)
                room -= len(piece)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read: {_cause(error)}.") from None
    if size > most or room < 0:
        raise InputError(f"{path}: is larger than the limit of {most / MEGABYTE:g} MB.")
    return b"".join([first, *pieces])


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8 or UTF-16, marked or not, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 4 * data[:200].count(0) > len(data[:200]):
        encodings = ["utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("is not a text file. Save it as UTF-8.")


def unfenced(text: str) -> str:
    """Text without the code fence that was copied with it from a manual. Its lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


@contextmanager
def replacing(path: FilePath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file to write, leaving any earlier one whole until the new one is complete."""
    target = Path(path).expanduser()
    try:
        if target.exists() and not target.is_file():
            # A pipe or a device cannot be replaced, only written to.
            with target.open("w", encoding=encoding, errors="replace", newline="") as file:
                yield file
            return
        target = target.resolve()
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        try:
            with draft.open("x", encoding=encoding, errors="replace", newline="") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {_cause(error)}.") from None


def write_text(path: FilePath, text: str) -> None:
    """Write a whole file, or leave the earlier one untouched."""
    with replacing(path) as file:
        file.write(text)


def inert(cell: object) -> object:
    """A CSV cell that a spreadsheet shows as text and never runs as a formula."""
    if isinstance(cell, str) and cell.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{cell}"
    return cell


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
