"""Reads one table of a scenario file, naming the place in every complaint."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NoReturn

from econ.core.errors import InputError, match_name, quoted
from econ.core.money import MOST_MONEY
from econ.core.typed import read_rate, read_switch, read_whole


class Section:
    """Keys and values as a user wrote them. Keys match whatever their case and punctuation."""

    def __init__(self, values: object, place: str, keys: Iterable[str] | None = None) -> None:
        self.place = place
        if not isinstance(values, Mapping):
            self.refuse(f"{quoted(values)} should be a table of keys and values.")
        known = None if keys is None else list(keys)
        self.values: dict[str, object] = {}
        for key, value in values.items():
            with self.reading():
                name = str(key) if known is None else match_name("key", key, known)
            if name in self.values:
                self.refuse(f"{name} is given twice.")
            self.values[name] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self.place}: {cause}" if self.place else cause)

    @contextmanager
    def reading(self, key: str = "") -> Iterator[None]:
        """Put this place before the message of any error raised inside."""
        try:
            yield
        except InputError as error:
            place = self._place_of(key)
            raise InputError(f"{place}: {error}" if place else str(error)) from None

    def _place_of(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key) if part)

    def required(self, key: str) -> object:
        if key not in self.values:
            self.refuse(f"{key} is missing.")
        return self.values[key]

    def whole(self, key: str, default: int | None = None, low: int = 0, high: int = MOST_MONEY) -> int:
        """A whole number, required unless it has a default."""
        if default is not None and key not in self.values:
            return default
        typed = self.required(key)
        with self.reading(key):
            value = read_whole(typed)
            if value < 0 <= low:
                raise InputError(f"{value:,} is negative.")
            if not low <= value <= high:
                raise InputError(f"{value:,} is out of range. Use {low:,} to {high:,}.")
        return value

    def percent(self, key: str, default: int | None = None, high: int = 10_000) -> int:
        """A percentage under a key that says so, in basis points."""
        if default is not None and key not in self.values:
            return default
        typed = self.required(key)
        with self.reading(key):
            value = read_rate(typed, in_percent=True)
            if not 0 <= value <= high:
                raise InputError(f"{quoted(typed)} is out of range. Use 0% to {high // 100:,}%.")
        return value

    def switch(self, key: str, default: bool = False) -> bool:
        with self.reading(key):
            return read_switch(self.values.get(key, default))

    def text(self, key: str, default: str | None = None) -> str:
        value = self.required(key) if default is None else self.values.get(key, default)
        if isinstance(value, bool) or not isinstance(value, str | int):
            self.refuse(f"{key} should be text in quotes, not {quoted(value)}.")
        return str(value).strip()

    def name(self, key: str, what: str, known: Iterable[str], default: str | None = None) -> str:
        """One of the `known` names."""
        typed = self.text(key, default)
        with self.reading(key):
            return match_name(what, typed, known)

    def items(self, key: str, most: int = 100_000) -> list[object]:
        """A list. One item on its own is a list of one."""
        value = self.values.get(key, [])
        items = list(value) if isinstance(value, list | tuple) else [value]
        if len(items) > most:
            self.refuse(f"{key} has {len(items):,} entries, and the limit is {most:,}.")
        return items

    def names(self, key: str, what: str, known: Iterable[str]) -> list[str]:
        """A list of `known` names."""
        items, names = self.items(key), list(known)
        with self.reading(key):
            return [match_name(what, item, names) for item in items]

    def section(self, key: str, keys: Iterable[str] | None = None) -> "Section":
        return Section(self.values.get(key, {}), self._place_of(f"[{key}]"), keys)

    def sections(self, key: str, keys: Iterable[str], most: int = 1000) -> list["Section"]:
        known = list(keys)
        return [
            Section(item, self._place_of(f"[[{key}]] number {number}"), known)
            for number, item in enumerate(self.items(key, most), 1)
        ]
