"""Series that a user has downloaded from FRED, the St Louis Fed's library of economic data."""

from datetime import date
from pathlib import PurePath
from typing import TYPE_CHECKING

from econ.core.errors import InputError, quoted
from econ.study.real.dates import read_dates
from econ.tabular import (
    Cell,
    Sheet,
    Source,
    find_table,
    headed_columns,
    is_number,
    read_numbers,
    read_sheets,
    text_of,
)

if TYPE_CHECKING:
    import pandas as pd

_HEADINGS = {"date": ["observation_date", "date", "quarter", "month", "year"]}
_SUMMARIES = ("total", "sum", "average", "mean")
_GAPS = ("", ".", "#N/A")

_Observations = dict[date, float | None]


def read_fred(source: Source, *, day_first: bool | None = None, decimal: str | None = None) -> "pd.DataFrame":
    """A FRED download, CSV or Excel, as a column for each series and a row for each date, oldest first.

    Gaps are NaN. `day_first` and `decimal` ("." or ",") are needed only when the file leaves them in doubt.
    """
    import pandas as pd

    sheets = read_sheets(source, "the download")
    found: dict[str, _Observations] = {}
    # FRED's workbooks have a page of notes, then a page for each frequency.
    for sheet in [each for each in sheets if headed_columns(each, _HEADINGS)] or sheets[:1]:
        for name, observations in _series_in(sheet, day_first, decimal):
            if name in found:
                raise InputError(f"{sheet.name}: two columns are headed {quoted(name)}.")
            found[name] = observations
    frame = pd.DataFrame({name: pd.Series(each, dtype=float) for name, each in found.items()})
    return frame.set_axis(pd.DatetimeIndex(frame.index, name="date")).sort_index()


def _is_remarks(cells: list[Cell]) -> bool:
    filled = [cell for cell in cells if cell not in _GAPS]
    return bool(filled) and not any(map(is_number, filled))


def _series_in(sheet: Sheet, day_first: bool | None, decimal: str | None) -> list[tuple[str, _Observations]]:
    table = find_table([sheet], _HEADINGS)
    body, names = table.body, [text_of(cell) for cell in table.header]
    columns = [at for at, name in enumerate(names) if name and at != table.columns["date"]]
    # A user's own remarks and totals are no part of a series.
    columns = [at for at in columns if not _is_remarks(body.column(at))] or columns
    labels = [text_of(cell).casefold() for cell in body.column(table.columns["date"])]
    body = body.only([index for index, label in enumerate(labels) if label not in _SUMMARIES])
    if not columns or not body.rows:
        raise InputError(f"{sheet.name}: has no figures beside its dates.")
    dates = read_dates(body, table.columns["date"], day_first)
    numbers = read_numbers(body, columns, lambda _, at: f"the figure for {names[at]}", decimal=decimal)
    series = []
    for at, values in zip(columns, numbers, strict=True):
        observations: _Observations = {}
        for index, (day, value) in enumerate(zip(dates, values, strict=True)):
            if observations.setdefault(day, value) != value:
                raise body.error(index, f"{day} is here twice, with different figures.")
        # FRED's oldest downloads name the series only in the file's name.
        series.append((PurePath(sheet.name).stem if names[at] == "VALUE" else names[at], observations))
    return series
