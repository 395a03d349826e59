"""Keyed chance. A draw depends on where it falls in the game, never on how many came before it.

So a changed rule leaves later throws alone, and a seed gives the same game on every machine.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

MOST_SEED: Final = 2**53 - 1
"""The largest whole number that JSON carries exactly everywhere."""

DICE: Final = 1
SHUFFLES: Final = 2
BOTS: Final = 3
CROWD: Final = 4

_MASK: Final = 0xFFFFFFFF


def _mix(value: i64, salt: i64) -> i64:
    # The multipliers stay below 2**31, so no product overflows 64 bits in the compiled build.
    value = ((value ^ (value >> 16)) * 0x21F0AAAD + salt) & _MASK
    value = ((value ^ (value >> 15)) * 0x735A2D97) & _MASK
    return value ^ (value >> 15)


class Stream:
    """The draws that one table makes for one purpose."""

    def __init__(self, seed: int, table: int, purpose: int) -> None:
        self._key: i64 = _mix(seed & _MASK, _mix(seed >> 32, table * 256 + purpose))
        self._salt: i64 = _mix(self._key, 0x5BD1E995)

    def at(self, place: i64) -> int:
        """The 32-bit draw at a place in the stream."""
        return _mix((place & _MASK) ^ self._key, self._salt)

    def below(self, limit: int, place: int, draw: int = 0) -> int:
        """A number from 0 to `limit` − 1. One place can yield many, numbered by `draw`."""
        return int(_mix(self.at(place) ^ (draw & _MASK), self._key)) % limit

    def shuffled(self, cards: list[int], place: int) -> list[int]:
        """The cards in a random order."""
        order, here = cards.copy(), self.at(place)
        for last in range(len(order) - 1, 0, -1):
            other = int(_mix(here ^ last, self._key)) % (last + 1)
            order[last], order[other] = order[other], order[last]
        return order
