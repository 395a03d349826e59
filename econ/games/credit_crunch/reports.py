"""What a Credit Crunch table says about its bank and its loans."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.ledger import LOANS, LOANS_OWED, Debt
from econ.core.parties import BANK, CREDITOR, NOBODY, PILE
from econ.games.credit_crunch.bank import COLLAPSED, debt
from econ.games.property.reports import deeds_of, player_summaries

if TYPE_CHECKING:
    from econ.games.credit_crunch.table import CrunchTable


def summary(table: CrunchTable) -> dict[str, object]:
    return {
        "players": player_summaries(table, table.bank.banker),
        "bank": {
            "cash": table.cash[BANK],
            "debt": debt(table),
            "equity": table.net_worth(BANK),
            "status": table.bank.status,
            "deeds": deeds_of(table, BANK),
        },
        "pile": sum(each.cash[PILE] for each in table.tables),
    }


def outcome(table: CrunchTable) -> dict[str, int | str | None]:
    bank = table.bank
    return {
        "first_bust_round": bank.first_bust_round or None,
        "bailouts": bank.bailouts,
        "collapse_round": bank.collapse_round or None,
        "rescue_shortfall": bank.rescue_shortfall if bank.rescue_shortfall >= 0 else None,
        "bankruptcies": table.state.out.count(True),
        **table.running_totals(),
    }


def measures(table: CrunchTable) -> dict[str, int]:
    return {
        "bank_cash": table.cash[BANK],
        "bank_equity": table.net_worth(BANK),
        "bank_debt": debt(table),
        "bank_open": int(table.bank.status != COLLAPSED),
        "players_owe": -sum(table.balances[LOANS_OWED][: table.seats]),
    }


def debts(table: CrunchTable) -> list[Debt]:
    totals: dict[tuple[int, int], tuple[int, int]] = {}
    for loan in table.loans.loans:
        owed, arrears = totals.get((loan.borrower, loan.lender), (0, 0))
        totals[loan.borrower, loan.lender] = (owed + loan.owed, arrears + loan.arrears)
    found = [Debt(parties[0], parties[1], sums[0], "loan", sums[1]) for parties, sums in totals.items()]
    return [Debt(BANK, CREDITOR, debt(table), "debt"), *found] if debt(table) else found


def audit(table: CrunchTable) -> list[str]:
    loans, banker = table.loans, table.bank.banker
    faults = [
        f"the loans of {table.name(party)} disagree with the books"
        for party in (*range(table.seats), *table.institutions())
        if sum(loan.owed for loan in loans.held_by(party)) != table.balances[LOANS][party]
        or sum(loan.owed for loan in loans.owed_by(party)) != -table.balances[LOANS_OWED][party]
    ]
    if any(loan.balance < 0 or loan.arrears < 0 or not loan.owed for loan in loans.loans) or debt(table) < 0:
        faults.append("a loan is negative, or is still open with nothing owed")
    if any(loan.collateral & ~table.position.holdings[loan.borrower] for loan in loans.loans):
        faults.append("collateral has left its borrower")
    if banker != NOBODY and (loans.owed_by(banker) or loans.held_by(banker)):
        faults.append("the banker owes or holds a loan")
    if table.cash[BANK] < 0:
        faults.append("the bank has negative cash")
    return faults
