"""What a linked table says about its bank's dealings with the others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from econ.core.ledger import FUNDING, INTERBANK, INTERBANK_OWED, Debt
from econ.core.parties import BANK, CREDITOR, OTHER_BANKS, PILE
from econ.games.credit_crunch.bank import COLLAPSED
from econ.games.linked import links
from econ.games.linked.links import OUTSIDE

if TYPE_CHECKING:
    from econ.games.linked.table import LinkedTable


def lent_to_banks(table: LinkedTable) -> int:
    return table.balances[INTERBANK][BANK] + table.balances[FUNDING][BANK]


def debts(table: LinkedTable, at_table: list[Debt]) -> list[Debt]:
    """A table's own debts, and those to and from the other banks taken together."""
    if table.links.creditor_table != OUTSIDE:
        at_table = [debt for debt in at_table if (debt.debtor, debt.creditor) != (BANK, CREDITOR)]
    owed = links.owed_by_lender(table)
    to_pile = owed.pop(OUTSIDE, 0)
    between = [
        Debt(BANK, OTHER_BANKS, sum(owed.values()), "interbank"),
        Debt(BANK, PILE, to_pile, "interbank"),
        Debt(OTHER_BANKS, BANK, lent_to_banks(table), "interbank"),
    ]
    return at_table + [debt for debt in between if debt.amount]


def summary(table: LinkedTable) -> dict[str, object]:
    owes = {
        table.name(PILE) if lender == OUTSIDE else table.tables[lender].name(BANK): amount
        for lender, amount in sorted(links.owed_by_lender(table).items())
    }
    return {"interbank": {"owes": owes, "lent": lent_to_banks(table), "lost": table.links.lost()}}


def measures(table: LinkedTable) -> dict[str, int]:
    return {
        "lent_to_banks": lent_to_banks(table),
        "owed_to_banks": sum(
            owed for lender, owed in links.owed_by_lender(table).items() if lender != OUTSIDE
        ),
    }


def audit(table: LinkedTable) -> list[str]:
    loans, name = table.links.book.loans, table.name(BANK)
    lent = sum(links.owed_by_lender(each).get(table.index, 0) for each in links.banks(table))
    faults: list[str] = []
    if (
        sum(loan.owed for loan in loans) != -table.balances[INTERBANK_OWED][BANK]
        or sum(loan.owed for loan in loans if loan.lender == OUTSIDE) != table.balances[INTERBANK][PILE]
        or lent != lent_to_banks(table)
    ):
        faults.append(f"the interbank loans of {name} disagree with the books")
    if any(loan.balance <= 0 or loan.arrears for loan in loans):
        faults.append(f"{name} has an interbank loan that is overdue, or open with nothing owed")
    if table.bank.status == COLLAPSED and (loans or lent):
        faults.append(f"{name} has collapsed but is still linked")
    return faults
