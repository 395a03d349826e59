"""The turning points of a game, found once so that no step has to search for them."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from econ.core.events import Event
from econ.playing.game import Game

LABELS = {
    "default": "First default",
    "shock": "Shock",
    "run": "Run",
    "bust": "Bust",
    "bailout": "Bailout",
    "rescue": "Rescue",
    "collapse": "Collapse",
    "fund_empty": "Fund empty",
    "bankrupt": "Bankrupt",
    "amended": "What if",
}
"""The kinds of event that are marked on timelines and charts."""


class Landmark(NamedTuple):
    step: int
    kind: str
    who: int


_found: WeakKeyDictionary[Game, tuple[int, Event, dict[int, list[Landmark]]]] = WeakKeyDictionary()


def landmarks(game: Game, table: int = 0) -> list[Landmark]:
    """A table's turning points in order. Only the first default counts as one."""
    known = _found.get(game)
    if known is None or known[0] != len(game) or known[1] is not game.events[-1]:
        known = _found[game] = len(game), game.events[-1], _search(game)
    return known[2].get(table, [])


def _search(game: Game) -> dict[int, list[Landmark]]:
    found: dict[int, list[Landmark]] = {}
    defaulted = set()
    for step, event in enumerate(game.events):
        if event.kind in LABELS and not (event.kind == "default" and event.table in defaulted):
            found.setdefault(event.table, []).append(Landmark(step, event.kind, event.who))
            if event.kind == "default":
                defaulted.add(event.table)
    return found
