"""What the market pictures need to find in a game, and how they write it."""

from bisect import bisect_right
from weakref import WeakKeyDictionary

from econ.core.errors import InputError
from econ.core.events import Event
from econ.games.markets.credit import read_request
from econ.games.markets.table import MarketTable
from econ.playing.game import Game
from econ.playing.moment import Moment
from widgets.kit.text import money

SOUND_REFUSAL = "sound refusal"

_steps: WeakKeyDictionary[Game, tuple[int, Event, dict[tuple[int, str], list[int]]]] = WeakKeyDictionary()


def pounds(amount: float) -> str:
    return money(amount, short=abs(amount) >= 10**5)


def ratio_words(points: float) -> str:
    return f"{points / 100:.1f}%".replace("-", "−")


def market_table(moment: Moment) -> MarketTable:
    table = moment.table
    if not isinstance(table, MarketTable):
        raise InputError(
            f"this picture is of Credit Crunch Monopoly, not {moment.game.scenario.edition.title}."
        )
    return table


def _steps_of(moment: Moment, kind: str) -> list[int]:
    game = moment.game
    known = _steps.get(game)
    if known is None or known[0] != len(game) or known[1] is not game.events[-1]:
        found: dict[tuple[int, str], list[int]] = {}
        for step, event in enumerate(game.events):
            request = read_request(event)
            found.setdefault(
                (event.table, SOUND_REFUSAL if request and request.sound else event.kind), []
            ).append(step)
        known = _steps[game] = len(game), game.events[-1], found
    return known[2].get((moment.table_index, kind), [])


def so_far(moment: Moment, kind: str) -> list[Event]:
    """Every event of a kind at this table, up to this step."""
    steps = _steps_of(moment, kind)
    return [moment.game.events[step] for step in steps[: bisect_right(steps, moment.step)]]


def first(moment: Moment, kind: str) -> Moment | None:
    """The first event of a kind at this table, if it has happened yet."""
    steps = _steps_of(moment, kind)
    return moment.game.at(steps[0], table=moment.table_index) if steps and steps[0] <= moment.step else None


def latest(moment: Moment, kind: str) -> Moment | None:
    """The latest event of a kind at this table, up to this step."""
    steps = _steps_of(moment, kind)
    place = bisect_right(steps, moment.step)
    return moment.game.at(steps[place - 1], table=moment.table_index) if place else None
