"""The same game without its shocks, played only as far as somebody looks."""

from bisect import bisect_left
from operator import attrgetter
from weakref import WeakKeyDictionary

from econ.core.events import Event
from econ.core.parties import HUMAN
from econ.playing.game import Game
from econ.playing.moment import Moment

_twins: WeakKeyDictionary[Game, dict[int, tuple[Event, Game]]] = WeakKeyDictionary()


def without_shocks(shock: Moment, later: Moment) -> Moment:
    """Where the game would stand in the turn of `later`, had this shock and its table's later ones not come.

    Bots take over from people, and changes made by hand after the shock are left out.
    """
    known = _twins.setdefault(shock.game, {})
    if shock.step not in known or known[shock.step][0] is not shock.event:
        before = shock.game.at(shock.step - 1, table=shock.table_index)
        stand_ins = {
            table.name(party): shock.game.scenario.edition.default_bots[0]
            for table in before.world.tables
            for party, bot in enumerate(table.state.bots)
            if bot == HUMAN
        }
        twin = before.fork(action={"shock": "none"}, bots=stand_ins, turns=0, keep=False)
        # A twin that pointed back at its game would keep it in memory for ever.
        twin.parent = None
        known[shock.step] = shock.event, twin
    return _same_turn(known[shock.step][1], later)


def _same_turn(twin: Game, later: Moment) -> Moment:
    """The end of the same player's turn in the same round. Bankruptcies can put the turn counts apart."""
    state, index = later.table.state, later.table_index
    while twin.events[-1].round <= later.round and not twin.over:
        twin.play_on(len(later.world.tables) * later.table.seats)
    found = twin.at(twin.last_step_of(later.round), table=index)
    if later.table.round_is_over():
        return found
    while found.table.state.round == state.round and found.table.state.seat > state.seat:
        found = twin.at(bisect_left(twin.events, found.event.turn, key=attrgetter("turn")) - 1, table=index)
    return found
