"""A seat as a bot sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.ledger import LOANS_OWED
from econ.games.property.board import BOARD, GROUP_OF, Square, squares_in
from econ.games.property.position import FREE

if TYPE_CHECKING:
    from econ.games.property.table import PropertyTable


class Player:
    """A live view of one party: a player, or the bank when its banker decides for it."""

    def __init__(self, table: PropertyTable, seat: int) -> None:
        self.table = table
        self.seat = seat

    @property
    def name(self) -> str:
        return self.table.name(self.seat)

    @property
    def cash(self) -> int:
        return self.table.cash[self.seat]

    @property
    def net_worth(self) -> int:
        return self.table.net_worth(self.seat)

    @property
    def owes(self) -> int:
        """Loans' unpaid principal and the interest already due. Mortgages are not counted."""
        return -self.table.balances[LOANS_OWED][self.seat]

    @property
    def deeds(self) -> list[Square]:
        return [BOARD[square] for square in squares_in(self.table.position.holdings[self.seat])]

    @property
    def in_jail(self) -> bool:
        return self.seat < self.table.seats and self.table.position.jail[self.seat] != FREE

    @property
    def round(self) -> int:
        return self.table.state.round

    def completes_set(self, deed: Square) -> bool:
        """Whether this deed is the last one missing from its group."""
        return GROUP_OF[deed.index] & ~self.table.position.holdings[self.seat] == deed.bit
