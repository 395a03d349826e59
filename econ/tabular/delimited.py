"""Text files of rows, whichever mark stands between the columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from econ.core.errors import InputError
from econ.core.files import unfenced
from econ.tabular.sheet import Sheet, check_cells

# On a tie the earlier wins: a comma is the only one of them that also turns up inside numbers.
DELIMITERS = "\t;|,"
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ROWS = 60
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NUMBER_LIKE = re.compile(r"[^\w;|\t]{0,4}\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[^\w;|\t]{0,4}")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")


def read_delimited(name: str, text: str) -> Sheet:
    """The cells of a CSV file, or of one parted by semicolons, tabs, bars or spaces."""
    text = unfenced(_INVISIBLE.sub("", text))
    declared = _DECLARED.match(text)
    if declared and declared[1] in DELIMITERS:
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        delimiter = _likeliest_delimiter(text[:_SAMPLE_CHARACTERS])
    check_cells(name, text.count(delimiter) + text.count("\n"))
    return Sheet.gather(name, _numbered_rows(name, text, delimiter), delimiter)


def _numbered_rows(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # An open quotation mark swallows the rest of the file. The extra line shows whether one has.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    last_line = text.count("\n") + 2
    line = 1
    try:
        for row in reader:
            if row and reader.line_num == last_line:
                raise csv.Error
            yield line, [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"{name}, row {line}: a quotation mark is never closed, or a cell is far too long."
        ) from None


def _likeliest_delimiter(sample: str) -> str:
    """The mark that leaves most of the text standing as whole numbers, or failing that splits most rows."""

    def merit(delimiter: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
            rows.extend(islice((row for row in reader if len(row) > 1 and any(row)), _SAMPLE_ROWS))
        cells = (cell.strip() for row in rows for cell in row if len(cell) < 60)
        return sum(len(cell) for cell in cells if _NUMBER_LIKE.fullmatch(cell)), len(rows)

    best = max(DELIMITERS, key=merit)
    digits, rows_split = merit(best)
    parted_by_spaces = not digits and rows_split < 2 and merit(" ")[0] > 0
    return " " if parted_by_spaces else best
