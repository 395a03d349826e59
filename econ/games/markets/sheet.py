"""The bank's full balance sheet (X1), and what the capital rule makes of it (X2)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from econ.core.ledger import ACCOUNTS, CASH, IN_PILE
from econ.core.money import WHOLE
from econ.core.parties import BANK
from econ.finance import capital
from econ.games.credit_crunch.bank import BUST, COLLAPSED, OPEN, next_payment

if TYPE_CHECKING:
    from econ.games.markets.table import MarketTable

RISK_ACCOUNTS: Final = [
    number for number, account in enumerate(ACCOUNTS) if account.is_asset and number not in (CASH, IN_PILE)
]


def risk_assets(table: MarketTable) -> int:
    """Everything that the bank owns but cash."""
    total = 0
    for account in RISK_ACCOUNTS:
        total += table.balances[account][BANK]
    return total


def capital_ratio(table: MarketTable) -> int:
    """Equity over risk assets in basis points, held between −100% and 100%."""
    if table.bank.status == COLLAPSED:
        return 0
    return max(-WHOLE, min(WHOLE, table.net_worth(BANK) * WHOLE // max(1, risk_assets(table))))


def capital_lacking(table: MarketTable, ratio: int) -> int:
    return capital.capital_lacking(risk_assets(table), table.net_worth(BANK), ratio)


def is_short_of_capital(table: MarketTable) -> bool:
    ratio = table.rules.capital_rule
    return ratio > 0 and (table.markets.failed or capital_lacking(table, ratio) > 0)


def capital_room(table: MarketTable) -> int:
    """What the capital rule, which must be on, lets the bank lend."""
    room = capital.room_to_lend(risk_assets(table), table.net_worth(BANK), table.rules.capital_rule)
    return min(room, 0) if table.markets.failed else room


def room_to_lend(table: MarketTable) -> int:
    """The lesser of what its cash and its capital allow. Below zero, it is what the bank ought to shed."""
    cash = table.cash[BANK]
    return min(cash, capital_room(table)) if table.rules.capital_rule else cash


def cash_lacking(table: MarketTable, due: int) -> int:
    """What a rescue must pay in for the bank to meet `due` and carry on, or 0 if it can pay."""
    return due + table.rules.rescue_cash - table.cash[BANK] if table.bank_lacks(due) else 0


def creditors_wait(table: MarketTable) -> bool:
    return table.state.round < table.markets.stay_until


class Condition(NamedTuple):
    """How the bank stands. Being illiquid and being insolvent are separate matters."""

    cash: int
    due: int
    """The least that it must pay its creditor next."""
    risk_assets: int
    equity: int
    capital_ratio: int
    room_to_lend: int
    illiquid: bool
    """It is bust now, or has too little cash for its next payment."""
    insolvent: bool
    short_of_capital: bool
    failed: bool
    """It has collapsed, or was found insolvent under a capital rule and has not been rescued."""


def condition(table: MarketTable) -> Condition:
    status, equity = table.bank.status, table.net_worth(BANK)
    due = 0 if creditors_wait(table) else next_payment(table)
    return Condition(
        table.cash[BANK],
        due,
        risk_assets(table),
        equity,
        capital_ratio(table),
        room_to_lend(table),
        status == BUST or (status == OPEN and table.cash[BANK] < due),
        equity < 0,
        status != COLLAPSED and is_short_of_capital(table),
        status == COLLAPSED or table.markets.failed or (equity < 0 < table.rules.capital_rule),
    )
