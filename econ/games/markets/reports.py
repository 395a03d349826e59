"""What a table says about its markets and its state."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.ledger import DEPOSITS, PROVISIONS, SAVINGS, SECURITIES, Debt
from econ.core.money import WHOLE
from econ.core.parties import BANK, HUMAN, SAVERS, STATE
from econ.games.credit_crunch.bank import COLLAPSED
from econ.games.markets import funding, reckoning, shares, sheet
from econ.games.markets.markets import NONE
from econ.games.markets.tools import last_resort

if TYPE_CHECKING:
    from econ.games.markets.table import MarketTable


def institutions(table: MarketTable) -> list[int]:
    rules, markets = table.rules, table.markets
    has_a_part = (
        rules.rescue_policy != NONE or rules.deposit_insurance > 0 or table.state.bots[STATE] == HUMAN
    )
    state = [STATE] if has_a_part or markets.rescues or markets.outlay else []
    return [*state, SAVERS] if markets.saver_balances else state


def debts(table: MarketTable) -> list[Debt]:
    found = [
        Debt(BANK, STATE, last_resort.owed(table), "state loan"),
        Debt(BANK, SAVERS, table.balances[SAVINGS][SAVERS], "deposit"),
    ]
    if table.markets.on_deposit:
        found += [Debt(BANK, seat, table.cash[seat], "deposit") for seat in range(table.seats)]
    return [debt for debt in found if debt.amount]


def measures(table: MarketTable) -> dict[str, int]:
    """The ratio and the index are in basis points."""
    return {
        "risk_assets": sheet.risk_assets(table),
        "capital_ratio": sheet.capital_ratio(table),
        "room_to_lend": sheet.room_to_lend(table),
        "price_index": table.markets.price_index,
        "broad_money": funding.players_money(table),
        "taxpayer_cost": reckoning.taxpayer_cost(table),
    }


def outcome(table: MarketTable) -> dict[str, int | str | None]:
    markets = table.markets
    return {
        "state_rescues": markets.rescues,
        "taxpayer_outlay": markets.outlay,
        "taxpayer_returns": markets.returns,
        "taxpayer_cost": reckoning.taxpayer_cost(table),
    }


def audit(table: MarketTable) -> list[str]:
    markets, books = table.markets, table.balances
    savings = sum(markets.saver_balances)
    deposits = savings + (funding.players_money(table) if markets.on_deposit else 0)
    checks = {
        "deposits disagree with the books": books[DEPOSITS][BANK] == -deposits
        and books[SAVINGS][SAVERS] == savings,
        "the taxpayer's account disagrees with the state's cash": markets.returns - markets.outlay
        == table.cash[STATE],
        "securities, write-downs or the state's loan have the wrong sign": min(books[SECURITIES]) >= 0
        and books[PROVISIONS][BANK] <= 0 <= last_resort.owed(table),
        "the bank's shares do not add up": 0 <= shares.old_owners_stake(table) <= WHOLE,
        "a collapsed bank still has something on its books": table.bank.status != COLLAPSED
        or not any(row[BANK] for row in books),
    }
    return [fault for fault, holds in checks.items() if not holds]
