"""The table of banks that a user brings, and finding those banks by name in other tables."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from functools import cached_property

import numpy as np

from econ.contagion.arrays import Floats, Positions, first_true
from econ.contagion.network import MOST_BANKS, first_unusable, shock_too_large, why_unusable
from econ.core.errors import InputError, plain_name, quoted, unknown
from econ.tabular import (
    Cell,
    Sheet,
    Source,
    Table,
    find_table,
    headed_columns,
    read_numbers,
    read_sheets,
    text_of,
)

# The empty heading is that of a DataFrame's index.
_NAME = ["name", "bank_name", "bank", "banks", "institution", "bank_id", "id", "node", ""]
AMOUNT_HEADINGS = {
    "external_assets": ["external_assets", "external_asset", "outside_assets", "ext_assets"],
    "external_liabilities": [
        "external_liabilities",
        "external_liability",
        "outside_liabilities",
        "ext_liabilities",
    ],
    "shock": ["shock", "shocks", "shock_amount"],
}
_TOTALS = {
    "interbank_assets": ["interbank_assets", "interbank_asset", "interbank_lending", "lent"],
    "interbank_liabilities": [
        "interbank_liabilities",
        "interbank_liability",
        "interbank_borrowing",
        "borrowed",
    ],
}
_TOTAL_LABELS = {"total", "totals", "grandtotal", "sum"}
_SCALES = {
    "thousands": r"k|thousands?|000s?",
    "millions": r"m|mn|millions?",
    "billions": r"b|bn|billions?",
}
_MOST_SUGGESTED_FROM = 5_000


@dataclass(frozen=True)
class Roster:
    """The banks in a user's table, with a column of amounts for each heading that it has."""

    table: Table
    names: list[str]
    amounts: dict[str, Floats]

    def find(self, cell: Cell) -> int | None:
        """The position of the bank that a cell names, whatever its case, or `7.0` for `7`."""
        name = text_of(cell)
        exact = self._exact.get(name)
        return self._loose.get(_loosely(name)) if exact is None else exact

    def find_all(
        self, cells: Sequence[Cell], role: str, fault: Callable[[int, object], InputError]
    ) -> Positions:
        """The positions of the banks in these cells. `fault(index, cause)` words the error for a stranger."""
        found = {}
        for cell in dict.fromkeys(cells):
            found[cell] = self.find(cell)
            if cell == "":
                raise fault(cells.index(cell), f"the {role} is blank.")
            if found[cell] is None:
                stranger = unknown("bank", text_of(cell), self.names[:_MOST_SUGGESTED_FROM])
                raise fault(cells.index(cell), stranger)
        return np.array([found[cell] for cell in cells], dtype=np.intp)

    def check_unit(self, table: Table, column: str) -> None:
        """Refuse a column that is headed with another scale than the banks' amounts, or as percentages."""
        unit = table.unit(column)
        if "%" in unit or "percent" in plain_name(unit):
            raise InputError(
                f"{table.body.name}: the column {column} is in percent. Give the amounts themselves."
            )
        for other in self.amounts:
            scales = _scale(unit), _scale(self.table.unit(other))
            if all(scales) and scales[0] != scales[1]:
                raise InputError(
                    f"{table.body.name}: {column} is in {scales[0]}, but {other} is in {scales[1]}."
                )

    @cached_property
    def _exact(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names)}

    @cached_property
    def _loose(self) -> dict[object, int | None]:
        """None marks a spelling that two banks share."""
        positions: dict[object, int | None] = {}
        for at, name in enumerate(self.names):
            key = _loosely(name)
            positions[key] = None if key in positions else at
        return positions


def read_roster(source: Source, decimal: str | None, *, totals: bool = False) -> Roster:
    """The banks in a source. With `totals`, it must also say what each has lent and borrowed in all."""
    headings = {"name": _NAME, **AMOUNT_HEADINGS, **(_TOTALS if totals else {})}
    table = find_table(read_sheets(source, "the banks"), headings, optional=["shock"])
    body, names = table.body, [text_of(cell) for cell in table.cells("name")]
    if not names:
        raise InputError(f"{body.name}: has a header but no banks.")
    if len(names) > MOST_BANKS:
        raise InputError(f"{body.name}: has more than the limit of {MOST_BANKS:,} banks.")
    _check_names(body, names)
    columns = {at: column for column, at in table.columns.items() if column != "name"}

    def describe(index: int, at: int) -> str:
        return f"{columns[at]} of {quoted(names[index])}"

    numbers = read_numbers(body, list(columns), describe, decimal=decimal)
    amounts = {
        column: np.array(cells, dtype=float) for column, cells in zip(columns.values(), numbers, strict=True)
    }
    if len(names) > 1 and is_total(names[-1]) and all(map(_ends_in_its_sum, amounts.values())):
        names, amounts = names[:-1], {column: cells[:-1] for column, cells in amounts.items()}
    if "shock" in amounts:
        amounts["shock"] = np.nan_to_num(amounts["shock"])
    roster = Roster(table, names, amounts)
    for at, column in columns.items():
        roster.check_unit(table, column)
        if (index := first_unusable(amounts[column])) is not None:
            raise body.error(index, f"{describe(index, at)}: {why_unusable(amounts[column][index])}")
    shock, assets = amounts.get("shock", np.zeros(len(names))), amounts["external_assets"]
    if (index := first_true(shock > assets)) is not None:
        raise body.error(index, shock_too_large(names[index], shock[index], assets[index]))
    return roster


def has_totals(source: Source) -> bool:
    """Whether a table of banks says what each has lent and borrowed in all."""
    return any(headed_columns(sheet, _TOTALS) == set(_TOTALS) for sheet in read_sheets(source, "the banks"))


def is_total(cell: Cell) -> bool:
    """Whether a label is what people put beside a sum."""
    return plain_name(text_of(cell)) in _TOTAL_LABELS


def _ends_in_its_sum(amounts: Floats) -> bool:
    return bool(np.isnan(amounts[-1]) or np.isclose(np.nansum(amounts[:-1]), amounts[-1], rtol=0.01))


def _check_names(body: Sheet, names: list[str]) -> None:
    seen: dict[str, int] = {}
    for index, name in enumerate(names):
        if not name:
            raise body.error(index, "the bank has no name.")
        if seen.setdefault(name, index) != index:
            raise body.error(index, f"{quoted(name)} is already on row {body.row_numbers[seen[name]]}.")


def _loosely(name: str) -> object:
    """A name without its case or extra spaces. Spreadsheets drop a number's leading zeros, so this does."""
    if name.replace(".", "", 1).isdecimal():
        with suppress(InvalidOperation):
            return Decimal(name)
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def _scale(unit: str) -> str:
    words = re.findall(r"[a-z]+|\d+s?", re.sub("gbp|usd|eur", "", unit.casefold()))
    return next((scale for scale, form in _SCALES.items() for word in words if re.fullmatch(form, word)), "")
