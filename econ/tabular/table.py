"""A table under a header, found among titles and notes whatever its columns' order and spelling."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import zip_longest
from typing import NamedTuple

from econ.core.errors import InputError, plain_name, quoted
from econ.tabular.numbers import is_number
from econ.tabular.sheet import Cell, Row, Sheet, text_of

MOST_TITLE_ROWS = 50
_LONGEST_HEADING = 200
_UNIT = re.compile(
    r"[(\[][^()\[\]]*[)\]]$|[\s_,](?:in )?(?:[£$€]|gbp|usd|eur)[\s_]?(?:m|bn|k)?$", re.IGNORECASE
)
_BARE_UNIT = re.compile(
    r"[(\[]?(?:in )?"
    r"(?:-|%|per ?cent|(?:[£$€]|gbp|usd|eur)? ?(?:[mkb]|[mb]n|(?:thousand|[mb]illion|'?000)s?)?)[)\]]?",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"#(?!N/A|[A-Z/0]+[!?])|\*|(?:sources?|notes?)\s*:|(?:exported|generated|downloaded) ", re.IGNORECASE
)

Headings = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Table:
    """The rows under a header, and the position of each wanted column that is there."""

    body: Sheet
    header: Row
    columns: dict[str, int]

    def cells(self, column: str) -> list[Cell]:
        """A column's cells, from the top."""
        return self.body.column(self.columns[column])

    def unit(self, column: str) -> str:
        """The unit in a column's heading, such as `£m` in `Amount (£m)`, or nothing."""
        found = _UNIT.search(text_of(self.header[self.columns[column]]))
        return found[0].strip("()[]_, ") if found else ""


class _Header(NamedTuple):
    """A row that might head the table, and the position of each wanted column that it names."""

    sheet: Sheet
    row: int
    columns: dict[str, int]


def find_table(sheets: Sequence[Sheet], headings: Headings, *, optional: Collection[str] = ()) -> Table:
    """The one table that has these columns. `headings` gives each column's spellings, best first."""
    required = [column for column in headings if column not in optional]
    candidates = [_likeliest_header(sheet, headings, required) for sheet in sheets]
    complete = [each for each in candidates if all(column in each.columns for column in required)]
    if len(complete) > 1:
        names = " and ".join(each.sheet.name for each in complete[:2])
        raise InputError(f"{names} both have the columns {', '.join(required)}. Keep only one of them.")
    sheet, top, columns = complete[0] if complete else max(candidates, key=lambda each: len(each.columns))
    sheet = _with_units_in_header(sheet, top)
    header = sheet.rows[top]
    spare = {_heading(cell): cell for at, cell in enumerate(header) if at not in columns.values()}
    for column, spellings in headings.items():
        if column in columns:
            if sum(_heading(cell) == _heading(header[columns[column]]) for cell in header) > 1:
                raise sheet.error(top, f"two columns are headed {quoted(header[columns[column]])}.")
            continue
        # A misspelt optional column would otherwise be passed over as somebody's own.
        near = get_close_matches(plain_name(spellings[0]), spare, 1, 0.6 if column in required else 0.85)
        cause = f'there is no column "{spellings[0]}".'
        if near:
            raise sheet.error(top, f"{cause} Is it the one headed {quoted(spare[near[0]])}? Then rename it.")
        if column in required:
            wanted = ", ".join(headings[each][0] for each in required)
            raise sheet.error(top, f"{cause} The table needs a header row with: {wanted}.")
    return Table(_body(sheet, top), header, columns)


def headed_columns(sheet: Sheet, headings: Headings) -> set[str]:
    """Which of these columns the sheet's likeliest header row has."""
    return set(_likeliest_header(sheet, headings, list(headings)).columns)


def is_note(row: Row) -> bool:
    """Whether a row is a comment or a footnote: one that starts like one and holds no figure."""
    first = next(cell for cell in row if cell != "")
    if not isinstance(first, str) or not _NOTE.match(first):
        return False
    return not any(cell != "" and is_number(cell) for cell in row[1:])


def is_units(row: Row) -> bool:
    """Whether a row holds nothing but units, such as `£m`."""
    # With no blank beside them, single letters such as B and M could be a row of names.
    return "" in row and all(
        isinstance(cell, str) and _BARE_UNIT.fullmatch(cell) and not cell.isdecimal() for cell in row
    )


def _heading(cell: Cell) -> str:
    return plain_name(_UNIT.sub("", text_of(cell)[:_LONGEST_HEADING]))


def _likeliest_header(sheet: Sheet, headings: Headings, required: list[str]) -> _Header:
    best = _Header(sheet, 0, {})
    for index, row in enumerate(sheet.rows[: MOST_TITLE_ROWS + 1]):
        positions = {_heading(cell): at for at, cell in enumerate(row)}
        columns = {}
        for column, spellings in headings.items():
            found = [positions[name] for name in map(plain_name, spellings) if name in positions]
            if found:
                columns[column] = found[0]
        if all(column in columns for column in required):
            return _Header(sheet, index, columns)
        if len(columns) > len(best.columns):
            best = _Header(sheet, index, columns)
    return best


def _with_units_in_header(sheet: Sheet, top: int) -> Sheet:
    """A sheet in which a row of nothing but units, just under the header, has joined the headings."""
    header, units = sheet.rows[top], sheet.rows[min(top + 1, len(sheet.rows) - 1)]
    if units is header or len(units) > len(header) or not is_units(units):
        return sheet
    merged = sheet.only([index for index in range(len(sheet.rows)) if index != top + 1])
    merged.rows[top] = tuple(
        f"{text_of(heading)} ({text_of(unit).strip('()[]')})" if unit not in ("", "-") else heading
        for heading, unit in zip_longest(header, units, fillvalue="")
    )
    return merged


def _body(sheet: Sheet, top: int) -> Sheet:
    """The rows below the header, less notes and any repeat of the header."""
    header, rows = sheet.rows[top], sheet.rows
    kept = [
        index for index in range(top + 1, len(rows)) if rows[index] != header and not is_note(rows[index])
    ]
    if sheet.delimiter:
        for index in kept:
            if len(rows[index]) > len(header):
                raise sheet.error(
                    index,
                    f"has {len(rows[index])} cells under a header of {len(header)}. Put quotation marks "
                    f'round any name or number that contains "{sheet.delimiter}".',
                )
    return sheet.only(kept)
