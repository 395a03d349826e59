"""A column of dates, as FRED writes them or as a spreadsheet rewrites them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from econ.core.errors import quoted
from econ.tabular import Sheet, text_of

_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(r"[ T]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M)? ?(?:Z|UTC|[-+]\d\d:?\d\d)?$", re.I)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*", re.I)
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b", re.I)
_PIECE = re.compile(r"[0-9]{1,9}|[^\W\d_]+")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
# A year of two digits is placed so that the series ends by this one: FRED's forecasts run ten years ahead.
_LAST_YEAR = 2040

_Parts = tuple[int, int, int]


def read_dates(sheet: Sheet, column: int, day_first: bool | None) -> list[date]:
    """A date for each row. The whole column settles whether 01/02/2008 is in January or February."""
    cells = [text_of(cell) for cell in sheet.column(column)]
    orders = (True, False) if day_first is None else (day_first,)
    readings = [_dates([_parts(cell, order) for cell in cells]) for order in orders]
    complete = [[day for day in days if day] for days in readings if None not in days]
    if not complete:
        index = max(days.index(None) for days in readings)
        raise sheet.error(index, f"cannot read {quoted(cells[index])} as a date. Write it as 2008-09-15.")
    if complete[0] == complete[-1]:
        return complete[0]
    # FRED dates a month or a quarter by its first day. Read the other way, such a series would have
    # figures for early January alone, year after year.
    for days in complete:
        if all(day.day == 1 for day in days) and len({day.year for day in days}) > 1:
            return days
    index = next(at for at, (one, other) in enumerate(zip(*complete, strict=True)) if one != other)
    one, other = (f"{days[index].day} {days[index]:%B}" for days in complete)
    raise sheet.error(
        index,
        f"{quoted(cells[index])} could be {one} or {other}. Say day_first=True or day_first=False, "
        "or use the file as FRED gave it.",
    )


def _dates(rows: Sequence[_Parts | None]) -> list[date | None]:
    years = iter(_full_years([row[0] for row in rows if row and row[0] < 100]))
    dates: list[date | None] = []
    for row in rows:
        dates.append(None)
        if row:
            with suppress(ValueError):
                dates[-1] = date(row[0] if row[0] >= 100 else next(years), row[1], row[2])
    return dates


def _full_years(short: list[int]) -> list[int]:
    """Neighbouring rows are close in time, so 99 then 00 crosses a century."""
    years = short[:1]
    for before, after in pairwise(short):
        years.append(years[-1] + (after - before + 50) % 100 - 50)
    centuries = (_LAST_YEAR - max(years, default=0)) // 100
    return [year + 100 * centuries for year in years]


def _parts(text: str, day_first: bool) -> _Parts | None:
    """Year, month and day, not yet checked against the calendar."""
    pieces = _PIECE.findall(_ORDINAL.sub("", _WEEKDAY.sub("", _TIME.sub("", text[:60]))))
    digits = [piece for piece in pieces if piece.isdecimal()]
    words = [piece.casefold() for piece in pieces if not piece.isdecimal()]
    numbers = [int(piece) for piece in digits]
    long_year = [len(piece) == 4 for piece in digits]
    if not words:
        match long_year:
            case [True]:
                return numbers[0], 1, 1
            case [False] if len(digits[0]) == 8:
                return numbers[0] // 10_000, numbers[0] // 100 % 100, numbers[0] % 100
            case [False] if len(digits[0]) == 5:
                day = _SPREADSHEET_DAY_ZERO + timedelta(numbers[0])
                return day.year, day.month, day.day
            case [True, False] | [False, True]:
                return max(numbers), min(numbers), 1
            case [True, False, False]:
                return numbers[0], numbers[1], numbers[2]
            case [False, False, _] if len(digits[2]) in (2, 4):
                first, second, year = numbers
                return (year, second, first) if day_first else (year, first, second)
        return None
    if words == ["q"] and sorted(long_year) == [False, True]:
        return max(numbers), 3 * min(numbers) - 2, 1
    named = [at for at, month in enumerate(_MONTHS.split(), 1) if month.startswith(words[0])]
    if len(words) > 1 or len(words[0]) < 3 or not named or len(numbers) not in (1, 2):
        return None
    year = numbers.pop(0 if long_year[0] else -1)
    return year, named[0], numbers[0] if numbers else 1
