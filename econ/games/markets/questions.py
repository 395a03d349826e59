"""The decisions that the markets and the state add."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from econ.core.money import percent
from econ.core.parties import BANK, STATE
from econ.core.questions import NO, YES, Answer, Choice, Question, YesOrNo
from econ.finance.loans import Loan
from econ.games.credit_crunch.bank import BUST
from econ.games.markets import sheet
from econ.games.markets.markets import FAIL, PRIVATE, WAIT
from econ.games.markets.tools.registry import TOOLS

if TYPE_CHECKING:
    from econ.games.markets.bot import MarketBot
    from econ.games.markets.table import MarketTable


class MarginQuestion(YesOrNo):
    kind: ClassVar[str] = "margin_call"
    rule: ClassVar[str] = "X9"
    labels: ClassVar[tuple[str, str]] = ("Call it in", "Let it run")

    def __init__(self, table: MarketTable, loan: Loan, uncovered: int) -> None:
        self.seat = table.decider(loan.lender)
        self.me = table.player(loan.lender)
        self.loan = loan
        self.uncovered = uncovered

    def prompt(self) -> str:
        table, loan = self.me.table, self.loan
        return (
            f"{table.mention(loan.borrower)} owes {table.money(loan.owed)}, of which deeds no longer cover "
            f"{table.money(self.uncovered)}. Will {table.mention(loan.lender)} call that in?"
        )

    def put_to(self, bot: MarketBot) -> Answer:
        return YES if bot.calls_margin(self.me, self.loan) else NO


class StateQuestion(Question):
    """What the government does for a bank that is bust or short of capital. Each verb names a tool."""

    kind: ClassVar[str] = "government"
    rule: ClassVar[str] = "X19"

    def __init__(self, table: MarketTable, due: int, tried: list[str]) -> None:
        self.seat = STATE
        self.table = table
        self.due = due
        self.tried = tried
        self.bust = table.bank.status == BUST

    def prompt(self) -> str:
        table = self.table
        bank, equity = table.mention(BANK, True), table.money(table.net_worth(BANK))
        if self.bust:
            due = f" to pay {table.money(self.due)}" if self.due else ""
            trouble = f"is bust, with {table.money(table.cash[BANK])}{due} and equity of {equity}"
        else:
            ratio, rule = percent(sheet.capital_ratio(table)), percent(table.rules.capital_rule)
            trouble = f"has equity of {equity}, which is {ratio} of its risk assets against a rule of {rule}"
        return f"{bank} {trouble}. What will the state do?"

    def choices(self) -> list[Choice]:
        tools = [
            Choice(
                Answer(name),
                tool.label,
                "That has been tried." if name in self.tried else tool.objection(self.table, self.due),
            )
            for name, tool in TOOLS.items()
        ]
        if self.bust:
            return [
                *tools,
                Choice(Answer(PRIVATE), "Leave it to the players"),
                Choice(Answer(FAIL), "Let it fail"),
            ]
        return [*tools, Choice(Answer(WAIT), "Do nothing")]

    def put_to(self, bot: MarketBot) -> Answer:
        return bot.govern(self)
