"""How bots respond to prices, to refusals and to the state. All of it is assumption, not rule."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from econ.core.compiling import mypyc_attr
from econ.core.money import WHOLE
from econ.core.parties import BANK, is_player
from econ.core.questions import Answer
from econ.finance.loans import Loan
from econ.games.credit_crunch import underwriting
from econ.games.credit_crunch.bot import CUSHION, CreditBot
from econ.games.credit_crunch.lending import LoanOffer
from econ.games.credit_crunch.valuing import deeds_worth
from econ.games.markets import credit, selling
from econ.games.markets.government import LAST_RESORT
from econ.games.markets.questions import StateQuestion
from econ.games.property.board import Square, squares_in
from econ.games.property.character import NEVER, Character
from econ.games.property.player import Player
from econ.games.property.questions import GIVE_UP

if TYPE_CHECKING:
    from econ.games.markets.table import MarketTable

DEAREST_INDEX: Final = 150
"""A bot buys only to finish a set once prices pass this per cent of the most that it would bid."""
UNAFRAID: Final = Character(bank_trust=NEVER)
"""How a banker who expects a rescue lends."""


def market(me: Player) -> MarketTable:
    return me.table  # type: ignore[return-value]  # `cast` is a call, and bots come here constantly


@mypyc_attr(allow_interpreted_subclasses=True)
class MarketBot(CreditBot):
    # Prices.

    def wants_deed(self, me: Player, deed: Square) -> bool:
        index = market(me).markets.price_index
        too_dear = index > WHOLE and index > self.character.bid_share * DEAREST_INDEX
        return super().wants_deed(me, deed) and (not too_dear or me.completes_set(deed))

    def building_site(self, me: Player) -> int:
        site, table = super().building_site(me), market(me)
        if site >= 0 and table.markets.in_use and table.position.houses[site] >= table.rules.bot_houses:
            return -1
        return site

    # Refusals.

    def reserve(self, me: Player) -> int:
        """Somebody just refused cannot count on credit, and keeps more cash instead."""
        reserve, table = super().reserve(me), market(me)
        if table.markets.in_use and is_player(me.seat):
            refused_in = table.markets.refused_in[me.seat]
            if refused_in and table.state.round < refused_in + table.rules.wary_rounds:
                return 2 * reserve
        return reserve

    def ask_bank(self, me: Player, amount: int) -> Answer | None:
        """It gives up its cushion, if that brings a request under the loan-to-value cap."""
        table = market(me)
        if table.markets.in_use and table.rules.loan_to_value:
            room = credit.borrowing_room(table, me.seat)
            if amount > room >= max(1, amount - CUSHION):
                amount = room
        return super().ask_bank(me, amount)

    # In trouble.

    def meet_instalment(self, me: Player, loan: Loan, short: int) -> Answer:
        """After a fall in prices, one who owes more than his deeds are worth sells only in a fire sale."""
        table = market(me)
        fallen = table.markets.price_index < WHOLE and self.character.active and not is_player(loan.lender)
        if fallen and 0 < deeds_worth(table, me.seat) < me.owes:
            refinance = self.ask_bank(me, CUSHION) if self.character.debt_limit else None
            return refinance or self._fire_sale(me) or GIVE_UP
        return super().meet_instalment(me, loan, short)

    def raise_money(self, me: Player, short: int) -> Answer:
        """It would rather borrow, but the pile pays more for a deed than another player would."""
        answer = super().raise_money(me, short)
        if not market(me).markets.in_use or answer.verb in ("borrow", "mortgage"):
            return answer
        return self._fire_sale(me) or answer

    def _fire_sale(self, me: Player) -> Answer | None:
        table = market(me)
        deeds, sets = table.position.holdings[me.seat], table.position.sets[me.seat]
        if selling.may_sell(table, me.seat):
            for square in squares_in(deeds & ~sets) + squares_in(sets):
                if not selling.sale_objection(table, me.seat, square):
                    return Answer(selling.FIRE_SALE, square)
        return None

    # As lender and banker.

    def consider_lending(self, me: Player, offer: LoanOffer) -> Answer:
        table = market(me)
        if me.seat == BANK and table.markets.in_use and table.rules.expects_rescue and self.character.active:
            return underwriting.as_banker(UNAFRAID, offer)
        return super().consider_lending(me, offer)

    def calls_margin(self, me: Player, loan: Loan) -> bool:
        return True

    def debt_payment(self, bank: Player, least: int, most: int) -> int:
        """The state's capital goes to pay off a debt that costs more than loans earn."""
        table = market(bank)
        if table.markets.state_stake and table.debt_rate() > table.rules.usual_rate:
            return max(least, min(most, bank.cash - table.rules.rescue_cash))
        return super().debt_payment(bank, least, most)

    # As the government.

    def govern(self, question: StateQuestion) -> Answer:
        """Lend to a solvent bank that lacks cash, and buy shares in one that lacks capital."""
        legal = question.legal_answers()
        solvent = question.table.net_worth(BANK) >= 0
        wanted = Answer(LAST_RESORT if question.bust and solvent else "recapitalise")
        return wanted if wanted in legal else legal[-1]
