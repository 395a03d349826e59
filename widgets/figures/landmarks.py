"""The turning points of a game, found once so that no step has to search for them."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from econ.core.events import Event
from econ.games.markets.credit import read_request
from econ.playing.game import Game

LABELS = {
    "default": "First default",
    "shock": "Shock",
    "loan_refused": "Refusal",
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
    """A table's turning points in order. Of defaults, and of sound borrowers refused, only the first."""
    known = _found.get(game)
    if known is None or known[0] != len(game) or known[1] is not game.events[-1]:
        known = _found[game] = len(game), game.events[-1], _search(game)
    return known[2].get(table, [])


def _search(game: Game) -> dict[int, list[Landmark]]:
    found: dict[int, list[Landmark]] = {}
    seen = set()
    for step, event in enumerate(game.events):
        if event.kind == "loan_refused" and not _is_for_lack_of_capital(event):
            continue
        if event.kind in LABELS and (event.table, event.kind) not in seen:
            found.setdefault(event.table, []).append(Landmark(step, event.kind, event.who))
            if event.kind in ("default", "loan_refused"):
                seen.add((event.table, event.kind))
    return found


def _is_for_lack_of_capital(refusal: Event) -> bool:
    request = read_request(refusal)
    return request is not None and request.sound and request.reason == "capital"
