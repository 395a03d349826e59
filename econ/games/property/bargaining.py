"""How bots value deeds, and which trades they look for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from econ.games.property.board import BOARD, COLOUR_SETS, GROUP_OF, GROUP_SQUARES, STREETS, squares_in
from econ.games.property.deals import Trade
from econ.games.property.player import Player

if TYPE_CHECKING:
    from econ.games.property.table import PropertyTable

JAIL_CARD_WORTH: Final = 40
_SET_PRICE: Final = [sum(BOARD[square].price for square in group) for group in GROUP_SQUARES]


def deed_worth(table: PropertyTable, square: int) -> int:
    """Price and buildings at cost, less the cost of redeeming any mortgage, and never below zero (C13)."""
    position = table.position
    worth = table.price(square) + position.houses[square] * table.building_cost(square)
    return max(0, worth - table.redemption_cost(square)) if position.mortgaged >> square & 1 else worth


def _set_bonus(before: int, after: int) -> int:
    """How much better a hand of deeds has become for its sets, whole or all but one street."""
    bonus, changed = 0, (before ^ after) & STREETS
    while changed:
        square = changed.bit_length() - 1
        group, price = GROUP_OF[square], _SET_PRICE[square]
        bonus += (price * _promise(after, group) - price * _promise(before, group)) // 4
        changed &= ~group
    return bonus


def _promise(hand: int, group: int) -> int:
    held = hand & group
    return 6 if held == group else 1 if held & (held - 1) else 0


def gain(trade: Trade, party: int) -> int:
    """What a trade's deeds, cards and cash are worth to one side, counting a rival's new set against it."""
    table, position = trade.table, trade.table.position
    mine, theirs = position.holdings[party], position.holdings[trade.across_from(party)]
    total = -trade.cash_from(party)
    for square in squares_in(trade.deeds):
        total += -deed_worth(table, square) if mine >> square & 1 else deed_worth(table, square)
    for deck in trade.decks():
        total += -JAIL_CARD_WORTH if position.card_holder[deck] == party else JAIL_CARD_WORTH
    if party >= table.seats:
        return total
    dead = position.mortgaged if table.mortgages_frozen() else 0
    total += _set_bonus(mine & ~dead, (mine ^ trade.deeds) & ~dead)
    return total - _set_bonus(theirs & ~dead, (theirs ^ trade.deeds) & ~dead) // 2


def find_trade(me: Player, budget: int) -> Trade | None:
    """A trade towards a colour set, priced so that the other side gains a little by this same reckoning."""
    table, position = me.table, me.table.position
    mine = position.holdings[me.seat]
    unavailable = position.unowned | position.built | table.pledged()
    loose = mine & STREETS & ~position.sets[me.seat]
    while loose:
        group = GROUP_OF[(loose & -loose).bit_length() - 1]
        loose &= ~group
        if group & unavailable:
            continue
        other = position.owner[(group & ~mine).bit_length() - 1]
        theirs = position.holdings[other]
        wanted, swap = group & theirs, _last_streets_for(theirs, mine & ~group & ~unavailable)
        # With nothing to swap the price is all cash, and well above half that of an unmortgaged deed.
        too_poor = (
            not swap and wanted & ~position.mortgaged and budget < table.price(wanted.bit_length() - 1) // 2
        )
        if too_poor or table.has_declined(other, 0):
            continue
        trade = Trade(table, me.seat, other, 0, wanted | swap)
        trade.cash = 10 - gain(trade, other)
        affordable = trade.cash <= budget and table.cash[other] + trade.cash >= 0
        if affordable and gain(trade, me.seat) > 0 and not trade.objection():
            return trade
    return None


def _last_streets_for(theirs: int, spare: int) -> int:
    """Spare streets that would complete a set for the other side."""
    for group in COLOUR_SETS:
        if theirs & group and spare & group and (theirs | spare) & group == group:
            return spare & group
    return 0
