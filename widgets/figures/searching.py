"""Searching a whole game once, and not again at every step that is drawn."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from econ.core.events import Event
from econ.playing.game import Game

Found = TypeVar("Found")


def once_a_game(search: Callable[[Game], Found]) -> Callable[[Game], Found]:
    """Keep what a search finds until the game grows, or is undone and played another way."""
    kept: WeakKeyDictionary[Game, tuple[int, Event, Found]] = WeakKeyDictionary()

    def recall(game: Game) -> Found:
        known = kept.get(game)
        if known is None or known[0] != len(game) or known[1] is not game.events[-1]:
            known = kept[game] = len(game), game.events[-1], search(game)
        return known[2]

    return recall
