"""Ready-made experiments on Junior, Socialism and Free Parking, and on the four economies with money."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from econ.core.document import Section
from econ.core.errors import match_name
from econ.study.experiments import MOST_GAMES
from econ.study.games import economies, lessons
from econ.study.games.trial import Trial
from econ.study.running import Progress

if TYPE_CHECKING:
    import pandas as pd

EXPERIMENTS: dict[str, Callable[[Trial], pd.DataFrame]] = {
    "head_start": lessons.head_start,
    "gift": lessons.gift,
    "commons": lessons.commons,
    "shared_rule": lessons.shared_rule,
    "enforcement": lessons.enforcement,
    "gambling": lessons.gambling,
    "money": economies.money,
    "inequality": economies.inequality,
    "endings": economies.endings,
}


def experiment(
    name: str,
    /,
    games: int = 1000,
    *,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress = True,
    **settings: object,
) -> pd.DataFrame:
    """Run one of `EXPERIMENTS`, with `games` games for each of its cases, under any changed settings."""
    run = EXPERIMENTS[match_name("experiment", name, EXPERIMENTS)]
    count = Section({"games": games}, "").whole("games", low=4, high=MOST_GAMES)
    return run(Trial(count, seed, jobs, progress, settings))
