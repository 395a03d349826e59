"""How bots value deeds, and which trades they look for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from econ.games.property.board import BOARD, COLOUR_SETS, squares_in
from econ.games.property.deals import Trade
from econ.games.property.player import Player

if TYPE_CHECKING:
    from econ.games.property.table import PropertyTable

JAIL_CARD_WORTH: Final = 40
_SET_PRICES: Final = [sum(BOARD[square].price for square in squares_in(group)) for group in COLOUR_SETS]


def deed_worth(table: PropertyTable, square: int) -> int:
    """Price and buildings at cost, less the cost of redeeming any mortgage, and never below zero (C13)."""
    position = table.position
    worth = table.price(square) + position.houses[square] * table.building_cost(square)
    return max(0, worth - table.redemption_cost(square)) if position.mortgaged >> square & 1 else worth


def _set_bonus(before: int, after: int) -> int:
    """How much better a hand of deeds has become for its sets, whole or all but one street."""
    bonus = 0
    for place in range(len(COLOUR_SETS)):
        group = COLOUR_SETS[place]
        if (before ^ after) & group:
            bonus += _SET_PRICES[place] * (_promise(after, group) - _promise(before, group)) // 4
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
    for group in COLOUR_SETS:
        missing = group & ~mine
        if missing == group or not missing or group & unavailable:
            continue
        other = position.owner[missing.bit_length() - 1]
        if table.has_declined(other, 0):
            continue
        wanted = missing & position.holdings[other]
        swap = _last_streets_for(position.holdings[other], mine & ~group & ~unavailable)
        trade = Trade(table, me.seat, other, 0, wanted | swap)
        trade.cash = 10 - gain(trade, other)
        if trade.cash <= budget and gain(trade, me.seat) > 0 and not trade.objection():
            return trade
    return None


def _last_streets_for(theirs: int, spare: int) -> int:
    """Spare streets that would complete a set for the other side."""
    for group in COLOUR_SETS:
        if theirs & group and spare & group and (theirs | spare) & group == group:
            return spare & group
    return 0
