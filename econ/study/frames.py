"""Rows into DataFrames, and a DataFrame's columns as numbers to study."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from econ import games
from econ.core.errors import InputError, match_name
from econ.core.files import inert
from econ.core.settings import Setting
from econ.study.columns import COLUMNS, KEYS, OF_A_BANK, WINS, Cell, Row, column, event_of

if TYPE_CHECKING:
    import pandas as pd


class Collector:
    """Keeps rows by column, which takes a fraction of the memory."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._columns: dict[str, list[Cell]] = {}
        self._length = 0
        self.add(rows)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if row.keys() != self._columns.keys():
                self._columns |= {name: [None] * self._length for name in row if name not in self._columns}
            for name, cells in self._columns.items():
                cells.append(row.get(name))
            self._length += 1

    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(
            {name: pd.Series(cells, dtype=_dtype(name, cells)) for name, cells in self._columns.items()}
        )


def unit_of(frame: pd.DataFrame) -> str:
    """How the amounts in some results are written, such as `£{}`."""
    return str(frame.attrs.get("unit", "£{}"))


def swept_in(frame: pd.DataFrame) -> list[Setting]:
    """The settings that a sweep varied."""
    if "swept" not in frame.attrs:
        raise InputError("these are not the results of a sweep.")
    return [games.edition(frame.attrs["game"]).rules.setting(name) for name in frame.attrs["swept"]]


def csv_text(frame: pd.DataFrame) -> str:
    """Results as CSV, in which no name can run as a formula."""
    words = frame.select_dtypes(exclude=["number", "bool"]).columns
    return frame.assign(**{name: frame[name].map(inert) for name in words}).to_csv(index=False)


def _dtype(name: str, cells: list[Cell]) -> str:
    kinds, kind = set(map(type, cells)), column(name).kind
    if str in kinds or kind == "words":
        return "string"
    if float in kinds or kind == "ratio":
        return "float64"
    if kinds == {bool}:
        return "bool"
    return "Int64" if type(None) in kinds or kind == "round" else "int64"


def measures_in(*frames: pd.DataFrame, besides: Iterable[str] = ()) -> list[str]:
    """What can be measured in any of these results, the most telling first.

    That is each column of numbers; whether each dated event happened (`bust`); and who won (`Ada wins`).
    """
    from pandas.api.types import is_numeric_dtype

    found: dict[str, None] = {}
    winners: set[str] = set()
    for frame in frames:
        has_bank = "bank_equity" in frame and bool(frame["bank_equity"].notna().any())
        for name in frame.columns.difference([*KEYS, *besides], sort=False):
            filled = bool(frame[name].notna().any())
            of_bank = name in OF_A_BANK
            if (event := event_of(name)) and (has_bank if of_bank else filled):
                found[event] = None
            if filled and is_numeric_dtype(frame[name]) and (has_bank or not of_bank):
                found[name] = None
        if "winner" in frame and "collapses" not in frame:
            winners.update(frame["winner"].dropna().unique())
    order = {name: place for place, name in enumerate(COLUMNS)}
    # A game's own columns come after the bank's story and before the general ones.
    ranked = sorted(found, key=lambda name: order.get(name, order["bank_open"]))
    return ranked + [f"{name}{WINS}" for name in sorted(winners)]


def has_measure(frame: pd.DataFrame, measure: str) -> bool:
    return measure in frame or measure in map(event_of, frame.columns) or measure.endswith(WINS)


def paired(before: pd.DataFrame, after: pd.DataFrame, measure: str) -> pd.DataFrame:
    """A measure `before` and `after`, for each seed on which both games have it."""
    return pair_values(*aligned(before, after), measure)


def aligned(before: pd.DataFrame, after: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The games that two results share, in the same order."""
    if "round" in before or "round" in after:
        raise InputError("these results are by round. Compare results by game.")
    keys = [key for key in KEYS if key in before and key in after]
    first, second = before.set_index(keys), after.set_index(keys)
    if not (first.index.is_unique and second.index.is_unique):
        raise InputError("these results hold a seed more than once, so their games cannot be paired.")
    first, second = first.align(second, join="inner", axis=0)
    if first.empty:
        raise InputError("these results have no seed in common, so their games cannot be paired.")
    return first, second


def pair_values(first: pd.DataFrame, second: pd.DataFrame, measure: str) -> pd.DataFrame:
    import pandas as pd

    pairs = pd.DataFrame({"before": values_of(first, measure), "after": values_of(second, measure)}).dropna()
    # The tables of one world share their fate, so each world counts once.
    return pairs.groupby("seed").mean() if pairs.index.nlevels > 1 else pairs


def values_of(frame: pd.DataFrame, measure: str) -> pd.Series[float]:
    """A measure for each row: NaN where it has no value, and 1 or 0 for whether something happened."""
    if measure in frame and column(measure).kind != "words":
        return frame[measure].astype(float)
    if "winner" in frame and str(measure).endswith(WINS):
        return (frame["winner"] == measure.removesuffix(WINS)).fillna(False).astype(float)
    events = {event: name for name in frame.columns if (event := event_of(name))}
    numeric = [name for name in frame.columns if column(name).kind != "words"]
    name = match_name("measure", measure, dict.fromkeys([*numeric, *events]))
    return (frame[name] if name in frame else frame[events[name]].notna()).astype(float)
