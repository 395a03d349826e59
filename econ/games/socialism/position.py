"""Tokens, managers, chips and cards."""

from typing import ClassVar, Final

from econ.core.parties import NOBODY
from econ.core.state import Allowed, Part
from econ.games.socialism.board import BOARD, CARDS, DECK, MOST_SLOTS, NO_CARD, SQUARES

FREE: Final = -1


class SocialismPosition(Part):
    FIELDS: ClassVar[tuple[str, ...]] = (
        "square",
        "came_from",
        "jail",
        "manager",
        "slots",
        "held",
        "chance",
        "stacked",
        "thrown",
    )
    OPEN_ENDED: ClassVar[tuple[str, ...]] = ("chance",)

    def __init__(self, seats: int) -> None:
        self.square: list[int] = [0] * seats
        self.came_from: list[int] = [0] * seats
        self.jail: list[int] = [FREE] * seats
        """A prisoner's failed tries so far."""
        self.manager: list[int] = [NOBODY] * SQUARES
        self.slots: list[int] = [NOBODY] * (SQUARES * MOST_SLOTS)
        """Whose chip lies in each slot, `MOST_SLOTS` to a square."""
        self.held: list[int] = [NO_CARD] * seats
        self.chance: list[int] = list(DECK)
        self.stacked = 0
        """How many cards the scenario put on top."""
        self.thrown: list[int] = [0, 0]
        """The last throw. A die that was not thrown is 0."""

    def allowed(self, seats: int) -> Allowed:
        return {
            "square": range(SQUARES),
            "came_from": range(SQUARES),
            "manager": range(NOBODY, seats),
            "slots": range(NOBODY, seats),
            "held": range(NO_CARD, len(CARDS)),
            "chance": range(len(CARDS)),
            "thrown": range(7),
        }

    def chips_on(self, square: int) -> list[int]:
        """Each of a project's slots: the seat whose chip fills it, or `NOBODY`."""
        return self.slots[square * MOST_SLOTS : square * MOST_SLOTS + BOARD[square].slots]

    def has_room(self, square: int) -> bool:
        return NOBODY in self.chips_on(square)

    def placed(self, seat: int) -> int:
        return self.slots.count(seat)

    def swap_chip(self, square: int, old: int, new: int) -> None:
        """Change one of a project's slots: from `NOBODY` to place a chip, or to `NOBODY` to return one."""
        self.slots[square * MOST_SLOTS + self.chips_on(square).index(old)] = new
