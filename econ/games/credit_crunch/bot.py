"""How bots use credit: borrowing, lending, staving off default and running the bank."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from econ.core.compiling import mypyc_attr
from econ.core.ledger import LOANS, LOANS_OWED
from econ.core.parties import BANK, is_player
from econ.core.questions import NO, YES, Answer
from econ.finance.loans import Loan
from econ.games.credit_crunch import underwriting, valuing
from econ.games.credit_crunch.bank import OPEN
from econ.games.credit_crunch.lending import LOAN_TOPIC, LoanOffer
from econ.games.property.bargaining import deed_worth
from econ.games.property.board import Square, squares_in
from econ.games.property.bot import BoardBot
from econ.games.property.deals import Trade
from econ.games.property.player import Player
from econ.games.property.questions import DONE, GIVE_UP

if TYPE_CHECKING:
    from econ.games.credit_crunch.table import CrunchTable

CUSHION: Final = 50
"""Borrowed on top of what is needed, towards the first instalments."""
HOUSES_ON_CREDIT: Final = 3
"""Rents rise fastest up to the third house, so bots borrow for no more."""
SHARK_FLOAT: Final = 400
DEAREST_MARGIN: Final = 1300
"""Basis points above the usual rate at which even a bot that asked for a loan walks away."""


def crunch(me: Player) -> CrunchTable:
    return me.table  # type: ignore[return-value]  # `cast` is a call, and bots come here constantly.


@mypyc_attr(allow_interpreted_subclasses=True)
class CreditBot(BoardBot):
    def reserve(self, me: Player) -> int:
        """Also two turns of instalments, roughly."""
        return self.character.reserve - me.table.balances[LOANS_OWED][me.seat] // 8

    # Borrowing.

    def wants_to_borrow(self, me: Player, amount: int) -> bool:
        """Whether to borrow for something that it could do without."""
        return me.owes + amount <= self.character.debt_limit

    def ask_bank(self, me: Player, amount: int) -> Answer | None:
        """A request on the usual terms that rolls its bank loans into one, unless just refused."""
        table = crunch(me)
        if table.bank.status != OPEN or me.seat == table.bank.banker or table.has_declined(BANK, LOAN_TOPIC):
            return None
        rules = table.rules
        offer = LoanOffer(
            table, me.seat, BANK, me.seat, amount, rules.usual_rate, rules.usual_term, True, 0, True
        )
        return None if offer.objection() else offer.answer()

    def ask_players(self, me: Player, amount: int, creditor: int) -> Answer | None:
        """A request to the first other player who has the cash, on the terms that players expect."""
        table = crunch(me)
        rate, term = table.rules.usual_rate + underwriting.SHARK_MARGIN, max(1, table.rules.usual_term // 2)
        banker = table.bank.banker
        for seat in range(table.seats if me.seat != banker else 0):
            could_lend = table.cash[seat] >= amount and seat != creditor and seat != banker
            if could_lend and not table.has_declined(seat, LOAN_TOPIC):
                offer = LoanOffer(table, me.seat, seat, me.seat, amount, rate, term, False, 0, True)
                if not offer.objection():
                    return offer.answer()
        return None

    def fund_purchase(self, me: Player, deed: Square, short: int) -> Answer | None:
        loan = self.ask_bank(me, short + CUSHION) if self.wants_to_borrow(me, short + CUSHION) else None
        mortgage = (
            super().fund_purchase(me, deed, short)
            if loan is None or self.character.mortgages_to_buy
            else None
        )
        return mortgage or loan

    def consider_loan(self, me: Player, offer: LoanOffer) -> Answer:
        if me.seat == offer.lender:
            return self.consider_lending(me, offer)
        table = offer.crunch
        asked_for_it = me.seat == table.state.seat and table.has_declined(offer.lender, LOAN_TOPIC)
        if not (self.character.debt_limit and (asked_for_it or self.wants_to_borrow(me, offer.amount))):
            return NO.saying("I do not want more debt.")
        dearest = table.rules.usual_rate + (DEAREST_MARGIN if asked_for_it else 0)
        return YES if offer.rate <= dearest else NO.saying("That rate is too high.")

    def consider_lending(self, me: Player, offer: LoanOffer) -> Answer:
        if me.seat == BANK:
            return underwriting.as_banker(self.character, offer)
        return underwriting.as_player(self.character, offer, self.reserve(me))

    # At the end of a turn.

    def manage(self, me: Player) -> Answer:
        action = super().manage(me)
        character = self.character
        if action is not DONE or not character.debt_limit:
            return action
        if character.repays_early:
            return self._early_repayment(me) or DONE
        if character.borrows_to_build and me.table.position.sets[me.seat]:
            return self.building_loan(me) or DONE
        if character.lends and me.cash < SHARK_FLOAT // 2 and self.wants_to_borrow(me, SHARK_FLOAT):
            return self.ask_bank(me, SHARK_FLOAT) or DONE
        return DONE

    def building_loan(self, me: Player) -> Answer | None:
        table = crunch(me)
        site = self.building_site(me) if table.bank.status == OPEN else -1
        if site < 0 or table.position.houses[site] >= HOUSES_ON_CREDIT:
            return None
        # The loan raises the reserve that it keeps, so it borrows enough to cover that too.
        amount = (table.building_cost(site) + self.reserve(me) - me.cash) * 8 // 7 + CUSHION
        return self.ask_bank(me, amount) if self.wants_to_borrow(me, amount) else None

    def _early_repayment(self, me: Player) -> Answer | None:
        spare = me.cash - self.character.reserve
        if spare >= CUSHION and me.owes:
            dearest = max(crunch(me).loans.owed_by(me.seat), key=lambda loan: loan.rate)
            return Answer("repay", dearest.number, min(spare, dearest.owed))
        return None

    def redeems(self, me: Player, square: int, cost: int) -> bool:
        in_set = me.table.position.sets[me.seat] >> square & 1
        return cost <= me.table.price(square) * (3 if in_set else 2) and super().redeems(me, square, cost)

    def trade_gain(self, me: Player, trade: Trade) -> int:
        gained = super().trade_gain(me, trade)
        if trade.loans or trade.mortgages:
            gained += valuing.claims_gain(crunch(me), trade, me.seat, self.character.lends or me.seat == BANK)
        return gained

    # In trouble.

    def meet_instalment(self, me: Player, loan: Loan, short: int) -> Answer:
        if not self.character.active:
            return self.raise_money(me, short)
        if is_player(loan.lender):
            # Missing this one bankrupts nobody, so it is not worth selling up for.
            return (self.ask_bank(me, short + CUSHION) if self.character.debt_limit else None) or GIVE_UP
        refinance = self.ask_bank(me, CUSHION) if self.character.debt_limit else None
        return refinance or self.raise_money(me, short)

    def raise_money(self, me: Player, short: int) -> Answer:
        character = self.character
        if not character.active:
            return self.sell_building(me) or GIVE_UP
        borrows = character.debt_limit > 0
        position = me.table.position
        spare_deeds = position.holdings[me.seat] & ~position.sets[me.seat]
        return (
            (self.sell_deed(me, spare_deeds, BANK) if character.sells_to_bank else None)
            or (self.ask_bank(me, short + CUSHION) if borrows else None)
            or self._sell_loan(me)
            or self.mortgage_one(me, spare_deeds)
            or self.sell_building(me)
            or self.mortgage_one(me, position.holdings[me.seat])
            or (self.ask_players(me, short + CUSHION, me.seat) if borrows else None)
            or self._sell_to_anyone(me)
            or GIVE_UP
        )

    def sell_deed(self, me: Player, deeds: int, buyer: int) -> Answer | None:
        """Offer a deed at a fifth below its worth."""
        table = me.table
        deeds &= ~table.position.mortgaged
        if deeds and not table.has_declined(buyer, 0):
            for square in squares_in(deeds):
                price = deed_worth(table, square) * 4 // 5
                if price <= table.cash[buyer]:
                    sale = Trade(table, me.seat, buyer, -price, 1 << square)
                    if not sale.objection():
                        return sale.answer()
        return None

    def _sell_to_anyone(self, me: Player) -> Answer | None:
        deeds = me.table.position.holdings[me.seat] & ~me.table.position.mortgaged
        for seat in me.table.seats_from(me.seat)[1:] if deeds else []:
            if sale := self.sell_deed(me, deeds, seat):
                return sale
        return None

    def _sell_loan(self, me: Player) -> Answer | None:
        table = crunch(me)
        if table.balances[LOANS][me.seat] and not table.has_declined(BANK, 0):
            for loan in table.loans.held_by(me.seat):
                sale = Trade(
                    table, me.seat, BANK, -valuing.loan_worth(loan, BANK, True), 0, 0, 0, (loan.number,)
                )
                if not sale.objection():
                    return sale.answer()
        return None

    # As creditor, banker and rescuer.

    def wants_to_repossess(self, me: Player, loan: Loan) -> bool:
        return loan.missed > self.character.patience or me.seat != BANK

    def pick_to_repossess(self, me: Player, loan: Loan, squares: tuple[int, ...]) -> int:
        if not self.character.active:
            return squares[0]
        return max(squares, key=lambda square: deed_worth(me.table, square))

    def run_bank(self, bank: Player, least: int, most: int) -> Answer:
        sale = valuing.bank_sale(crunch(bank), bank.cash < 3 * least) if self.character.active else None
        return sale.answer() if sale else Answer("pay", -1, self.debt_payment(bank, least, most))

    def debt_payment(self, bank: Player, least: int, most: int) -> int:
        return least

    def wants_to_rescue(self, me: Player) -> bool:
        return self.character.rescues
