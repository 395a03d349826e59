"""Shocks and rescues that are scheduled in a scenario or ordered by hand.

An order can arrive between any two events, so it waits on the agenda for the next safe moment: the opening
of a turn or, for a rescue, a bust.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from econ.core.document import Section
from econ.core.money import WHOLE, percent
from econ.core.typed import read_rate
from econ.games.credit_crunch.bank import BUST, COLLAPSED
from econ.games.markets import shocks
from econ.games.markets.markets import FAIL, NONE, PRIVATE
from econ.games.markets.shocks import SHOCKS
from econ.games.markets.tools.registry import TOOLS

if TYPE_CHECKING:
    from econ.games.markets.table import MarketTable

KEYS: Final = ("shock", "size", "rescue", "amount", "round", "when")
NEXT_TURN: Final = 0
AT_THE_BUST: Final = -1


class Order(NamedTuple):
    round: int
    name: str
    size: int
    """Basis points for a shock. For a rescue, an amount, or 0 for whatever is needed."""


def add(table: MarketTable, order: Order) -> None:
    table.markets.agenda.append(f"{order.round} {order.name} {order.size}")


def _parsed(line: str) -> Order:
    round, name, size = line.split()
    return Order(int(round), name, int(size))


def _answers_a_bust(table: MarketTable, order: Order) -> bool:
    return order.name not in SHOCKS and order.round <= table.state.round


def take(table: MarketTable, bust: bool) -> Order | None:
    """Take off the agenda the first order that is due: at a bust, only a rescue."""
    for place, line in enumerate(table.markets.agenda):
        order = _parsed(line)
        if _answers_a_bust(table, order) if bust else NEXT_TURN <= order.round <= table.state.round:
            del table.markets.agenda[place]
            return order
    return None


def read(section: Section) -> Order:
    if ("shock" in section) == ("rescue" in section):
        section.refuse('give a shock or a rescue, and only one of them, as in shock = "securities".')
    kind = "shock" if "shock" in section else "rescue"
    for key in ("amount", "when") if kind == "shock" else ("size",):
        if key in section:
            section.refuse(f"a {kind} takes no {key}.")
    round = section.whole("round", NEXT_TURN, 1)
    if kind == "rescue":
        name = section.name("rescue", "rescue", [*TOOLS, PRIVATE, FAIL])
        at_bust = section.name("when", "time", ("now", "bust"), "now") == "bust" or name not in TOOLS
        if at_bust and "round" in section:
            section.refuse("this rescue waits for a bust, so it takes no round.")
        if "amount" in section and not (name in TOOLS and TOOLS[name].takes_amount):
            section.refuse(f"{name} takes no amount.")
        return Order(AT_THE_BUST if at_bust else round, name, section.whole("amount", 0, 1))
    name = section.name("shock", "shock", [*SHOCKS, NONE])
    if name == NONE:
        return Order(round, name, 0)
    size, lowest = SHOCKS[name].usual_size, -WHOLE if SHOCKS[name].reversible else 0
    if "size" in section:
        with section.reading("size"):
            size = read_rate(section.required("size"))
    if not lowest <= size <= WHOLE:
        section.refuse(f"size: {percent(size)} is out of range. Use {percent(lowest)} to 100%.")
    return Order(round, name, size)


def accept(table: MarketTable, section: Section) -> str:
    """Put a user's order on the agenda, and say so. The shock `none` calls off all those still to come."""
    order, markets = read(section), table.markets
    if 0 < order.round <= table.state.round:
        section.refuse(f"round {order.round} has already begun. Leave the round out, or give a later one.")
    if order.name == NONE:
        markets.agenda = [line for line in markets.agenda if _parsed(line).name not in SHOCKS]
        markets.shocks_off = True
        return "The shocks to come are called off."
    when = f"as round {order.round} opens" if order.round > 0 else "as the next turn opens"
    if order.name in SHOCKS:
        if objection := shocks.objection(table, order.name):
            section.refuse(objection)
        add(table, order)
        return f"{SHOCKS[order.name].label} of {percent(order.size)} will strike {when}."
    if table.bank.status == COLLAPSED:
        section.refuse("The bank has already collapsed. Go back to a step before it did.")
    if table.bank.status == BUST and order.round <= 0:
        when = "now"
        # This order answers the bust, in place of any older one that was waiting for it.
        markets.agenda = [line for line in markets.agenda if not _answers_a_bust(table, _parsed(line))]
    elif order.round == AT_THE_BUST:
        when = "when the bank is next bust"
    add(table, order)
    what = (
        TOOLS[order.name].phrase
        if order.name in TOOLS
        else "to let it fail"
        if order.name == FAIL
        else "to leave it to the players"
    )
    return f"The state will choose {what}, {when}."
