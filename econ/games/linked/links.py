"""What a bank owes to the banks of other tables, and the entries that both banks make (C28)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final, NamedTuple, cast

from econ.core.ledger import EQUITY, INTERBANK, INTERBANK_OWED
from econ.core.parties import BANK, PILE
from econ.core.state import Facts, Part
from econ.core.words import listed
from econ.finance.loans import Loan, LoanBook
from econ.games.credit_crunch.bank import OPEN, debt, next_payment

if TYPE_CHECKING:
    from econ.games.linked.table import LinkedTable

OUTSIDE: Final = -1
"""In place of a table's index: the pile as the holder of a loan, or the outside creditor of the debt."""
MOST_NAMED: Final = 4


class Links(Part):
    """One bank's side of its links. A lone table records none of it."""

    FIELDS: ClassVar[tuple[str, ...]] = (
        "linked",
        "creditor_table",
        "spared",
        "interbank_borrowed",
        "interbank_refused",
        "interbank_losses",
    )

    def __init__(self) -> None:
        self.linked = False
        self.creditor_table: int = OUTSIDE
        """Whose bank is owed the opening debt of C5."""
        self.spared = False
        """A thought experiment: the pile makes good whatever this bank lacks, so that it never fails."""
        self.interbank_borrowed = 0
        self.interbank_refused = 0
        self.interbank_losses: list[int] = []
        """What it has lost on other banks, two numbers each: the debtor's table and the amount."""
        self.book = LoanBook("interbank_loan")
        """The loans that this bank owes. Their lenders and borrower are indexes of tables."""

    def losses(self) -> dict[int, int]:
        """What this bank has lost, by the table of the bank that owed it."""
        flat = self.interbank_losses
        return {flat[place]: flat[place + 1] for place in range(0, len(flat), 2)}

    def lost(self) -> int:
        return sum(self.interbank_losses[1::2])

    def write(self, facts: Facts) -> None:
        if self.linked:
            super().write(facts)
            self.book.write(facts)

    def restore(self, facts: Facts) -> None:
        if "linked" in facts:
            super().restore(facts)
            self.book.restore(facts)


class Exposure(NamedTuple):
    """All that one table's bank owes another's."""

    lender: int
    borrower: int
    amount: int


def banks(table: LinkedTable) -> list[LinkedTable]:
    """Every table of this world."""
    return cast("list[LinkedTable]", table.tables)


def is_trading(table: LinkedTable) -> bool:
    """Whether a bank can still lend and borrow."""
    return table.bank.status == OPEN and not table.state.ending


def owed_by_lender(table: LinkedTable) -> dict[int, int]:
    """What a bank owes each other bank, its opening debt included, and what it owes the pile."""
    owed: dict[int, int] = {}
    for loan in table.links.book.loans:
        owed[loan.lender] = owed.get(loan.lender, 0) + loan.owed
    creditor = table.links.creditor_table
    if creditor != OUTSIDE and debt(table):
        owed[creditor] = owed.get(creditor, 0) + debt(table)
    return owed


def exposures(table: LinkedTable) -> list[Exposure]:
    """Every debt between two banks of this world. Mutual debts are never netted."""
    return [
        Exposure(lender, each.index, amount)
        for each in banks(table)
        for lender, amount in owed_by_lender(each).items()
        if lender != OUTSIDE
    ]


def outgoings(table: LinkedTable) -> int:
    """About what a bank must pay its creditors on its next turn."""
    total = next_payment(table)
    for loan in table.links.book.loans:
        total += min(loan.instalment, loan.owed)
    return total


def holder(table: LinkedTable, lender: int) -> tuple[LinkedTable, int]:
    """The page of the books and the party that hold a claim on this table's bank."""
    return (table, PILE) if lender == OUTSIDE else (banks(table)[lender], BANK)


def touch(table: LinkedTable) -> None:
    """Have the next event record what changed at a table whose turn it is not."""
    if table.journal is not None:
        table.journal.touch(table.index)


def pay_out(table: LinkedTable, loan: Loan) -> None:
    """Make a loan to this table's bank."""
    table.links.book.add(loan)
    lender = banks(table)[loan.lender]
    lender.transfer_to(table, BANK, BANK, loan.principal, "interbank loan", INTERBANK, INTERBANK_OWED)


def revalue(table: LinkedTable, lender: int, amount: int) -> None:
    """Add interest to what this bank owes a lender, or write some off, with no cash moving."""
    page, party = holder(table, lender)
    table.post(BANK, EQUITY, INTERBANK_OWED, amount)
    page.post(party, INTERBANK, EQUITY, amount)


def repay(table: LinkedTable, loan: Loan, amount: int, kind: str) -> None:
    page, party = holder(table, loan.lender)
    table.transfer_to(page, BANK, party, amount, kind, INTERBANK_OWED, INTERBANK)
    loan.reduce(amount)
    if not loan.owed:
        table.links.book.remove(loan)


def names(table: LinkedTable, indexes: list[int]) -> str:
    """Some banks, or the pile, as a sentence lists them."""
    if table.journal is None:
        return ""
    words = [
        table.mention(PILE) if index == OUTSIDE else table.tables[index].mention(BANK)
        for index in sorted(set(indexes), key=lambda index: (index == OUTSIDE, index))
    ]
    if len(words) > MOST_NAMED:
        words[MOST_NAMED - 1 :] = [f"{len(words) - MOST_NAMED + 1} others"]
    return listed(words)
