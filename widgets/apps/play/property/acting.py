"""What every desk asks of a question: who acts, how short they are, and with whom they may deal."""

from collections.abc import Callable, Iterable
from typing import cast

from econ.core.errors import InputError
from econ.core.parties import BANK
from econ.games.property.deals import Deal
from econ.games.property.player import Player
from econ.games.property.questions import BuyQuestion, RaiseQuestion
from econ.games.property.table import PropertyTable
from widgets.apps.play.desk import Desk
from widgets.apps.play.screen import box, words
from widgets.figures.labels import party_name
from widgets.kit.text import opening_capital


def board_of(desk: Desk) -> PropertyTable:
    return cast("PropertyTable", desk.table)


def actor(desk: Desk) -> int:
    """The party whose money is at stake: the bank, when its banker decides for it."""
    me = getattr(desk.question, "me", None)
    if isinstance(me, Player):
        return me.seat
    return BANK if desk.question.kind.startswith("interbank") else desk.question.seat


def shortfall(desk: Desk) -> int:
    """The cash that the question calls for and the person lacks."""
    question, table = desk.question, board_of(desk)
    if isinstance(question, RaiseQuestion):
        return max(0, question.needed() - question.me.cash)
    if isinstance(question, BuyQuestion):
        return max(0, table.price(question.square) - question.me.cash)
    return 0


def partners(table: PropertyTable, party: int) -> list[int]:
    """Whoever a party may deal with, the bank first."""
    return [other for other in (BANK, *table.seats_from(0)) if not table.counterparty_objection(party, other)]


def named(table: PropertyTable, parties: Iterable[int]) -> dict[str, str]:
    """Parties as the options of a list."""
    return {str(party): party_name(table, party) for party in parties}


def proposal(desk: Desk, label: str, read: Callable[[], Deal], describe: Callable[[Deal], str]) -> str:
    """The button that proposes the deal in a form, beside its terms or why it cannot be proposed."""
    try:
        deal = read()
        objection = desk.question.objection(deal.answer())
    except InputError as error:
        deal, objection = None, opening_capital(str(error))
    button = desk.screen.button(
        label,
        lambda: desk.give(read().answer()),
        key="propose",
        objection=objection,
        style="primary submit",
        once=True,
    )
    said = words(objection, "alarm") if objection or deal is None else words(describe(deal))
    return box("choice cost", button, said)
