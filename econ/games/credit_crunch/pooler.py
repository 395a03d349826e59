"""Players who pull together, as the published rules hint that they can."""

from typing import Final

from econ.core.parties import BANK, NOBODY
from econ.core.questions import YES, Answer
from econ.games.credit_crunch.bank import OPEN, next_payment
from econ.games.credit_crunch.bot import crunch
from econ.games.credit_crunch.bust import assets
from econ.games.linked.bot import LinkedBot
from econ.games.property.board import mask_of
from econ.games.property.character import Character
from econ.games.property.deals import Trade
from econ.games.property.player import Player

POOLER: Final = "pooler"
ROUNDS_OF_WARNING: Final = 5
"""Poolers start to give when the bank has cash for fewer than this many payments."""


class Pooler(LinkedBot):
    """One pooler stays free of debt. As the bank runs low, the others give him enough for a bailout."""

    def __init__(self) -> None:
        super().__init__(Character(borrows_to_build=False, repays_early=True))

    def _champion(self, me: Player) -> int:
        """The first pooler after the banker who owes nothing."""
        table = crunch(me)
        for seat in table.seats_from(max(table.bank.banker, 0)):
            if (
                table.state.bots[seat] == POOLER
                and seat != table.bank.banker
                and not table.players[seat].owes
            ):
                return seat
        return NOBODY

    def ask_bank(self, me: Player, amount: int) -> Answer | None:
        return None if me.seat == self._champion(me) else super().ask_bank(me, amount)

    def ask_players(self, me: Player, amount: int, creditor: int) -> Answer | None:
        return None if me.seat == self._champion(me) else super().ask_players(me, amount, creditor)

    def manage(self, me: Player) -> Answer:
        return self._gift(me) or super().manage(me)

    def _gift(self, me: Player) -> Answer | None:
        table, champion = crunch(me), self._champion(me)
        if table.bank.status != OPEN or champion in (NOBODY, me.seat) or table.has_declined(champion, 0):
            return None
        rules = table.rules
        largest_payment = max(next_payment(table), rules.banker_salary + rules.banker_bonus)
        lacking = rules.bailout_threshold + largest_payment - assets(table, champion)
        if lacking <= 0 or table.cash[BANK] >= ROUNDS_OF_WARNING * next_payment(table):
            return None
        cash = max(0, min(lacking, me.cash - self.reserve(me)))
        deeds = mask_of(self.mortgageable(me, table.position.holdings[me.seat])) if cash < lacking else 0
        gift = Trade(table, me.seat, champion, cash, deeds)
        return None if gift.objection() else gift.answer()

    def consider_trade(self, me: Player, trade: Trade) -> Answer:
        takes_nothing = trade.cash >= 0 and not trade.deeds & me.table.position.holdings[me.seat]
        is_gift = takes_nothing and not (trade.cards or trade.loans or trade.mortgages)
        return YES if is_gift else super().consider_trade(me, trade)
