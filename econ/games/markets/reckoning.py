"""Who lost what: the taxpayer's account, and everybody else's."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from econ.core.ledger import SHARES
from econ.core.parties import BANK, CREDITOR, SAVERS, STATE
from econ.games.markets import credit, shares, sheet
from econ.games.markets.tools import last_resort

if TYPE_CHECKING:
    from econ.games.markets.table import MarketTable


class Reckoning(NamedTuple):
    """Losses between two moments. A gain is a negative loss."""

    outlay: int
    """All the cash that the state paid out."""
    returns: int
    """All the cash that came back to it."""
    held: int
    """The rise in what its shares, loans and other assets are worth."""
    taxpayers: int
    """The final cost: outlay, less returns, less what is held."""
    owners: int
    creditors: int
    """Claims written off, less interest earned and shares received."""
    savers: int
    players: int
    each_player: tuple[int, ...]
    uncovered: int
    """What an open bank owes beyond its assets, the state's loan aside: a loss that nobody has yet taken."""


def _worth(table: MarketTable, holder: int) -> int:
    """Net worth, with shares at today's value rather than at the last valuation."""
    return (
        table.net_worth(holder)
        - table.balances[SHARES][holder]
        + shares.worth(table, shares.stake(table, holder))
    )


def _state_loan_uncovered(table: MarketTable) -> int:
    """The state's loan ranks first, so it is short only of what all the bank's assets do not reach."""
    assets = table.cash[BANK] + sheet.risk_assets(table)
    return max(0, last_resort.owed(table) - max(0, assets))


def taxpayer_cost(table: MarketTable) -> int:
    """What the state would have lost if it sold up today."""
    doubtful = sum(loan.owed - credit.loan_value(table, loan) for loan in table.loans.held_by(STATE))
    return doubtful + _state_loan_uncovered(table) - _worth(table, STATE)


def who_lost_what(before: MarketTable, after: MarketTable) -> Reckoning:
    """Compare the `table` of a moment with that of a later one, in the same game or a fork of it."""
    outlay = after.markets.outlay - before.markets.outlay
    returns = after.markets.returns - before.markets.returns
    cost = taxpayer_cost(after) - taxpayer_cost(before)
    each_player = tuple(before.net_worth(seat) - after.net_worth(seat) for seat in range(after.seats))
    return Reckoning(
        outlay,
        returns,
        outlay - returns - cost,
        cost,
        shares.worth(before, shares.old_owners_stake(before))
        - shares.worth(after, shares.old_owners_stake(after)),
        _worth(before, CREDITOR) - _worth(after, CREDITOR),
        before.net_worth(SAVERS) - after.net_worth(SAVERS),
        sum(each_player),
        each_player,
        max(0, -after.net_worth(BANK) - _state_loan_uncovered(after)),
    )
