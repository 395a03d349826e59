"""The many games behind a view: what to play, playing it, and the Python that would."""

from collections.abc import Callable
from typing import NamedTuple

import pandas as pd

from econ.core.settings import Value
from econ.study.experiments import gather, plan_of, sweep
from econ.study.running import Stop
from widgets.apps.what_if.timelines import Start, keywords
from widgets.kit.job import Cancelled

VARIABLES = ("game", "fork")
RESULTS = ("before", "after")


class Study(NamedTuple):
    starts: tuple[Start, ...]
    games: int
    by_round: bool = False
    by_table: bool = False
    axes: tuple[tuple[str, tuple[Value, ...]], ...] = ()
    """The settings to sweep, with their values."""

    def play(self, progress: Callable[[int, int], object]) -> list[pd.DataFrame]:
        """Results for each start. If it is cancelled, those of the seeds that were finished."""

        def report(done: int, total: int) -> None:
            try:
                progress(done, total)
            except Cancelled:
                raise Stop from None

        scenarios = [start.scenario() for start in self.starts]
        try:
            if self.axes:
                fixed = {
                    "seed": 0,
                    "players": None,
                    "bots": None,
                    "until": None,
                    "jobs": None,
                    "executor": None,
                }
                return [sweep(scenarios[0], self.games, progress=report, **fixed, **dict(self.axes))]  # type: ignore[arg-type]
            plan = plan_of(scenarios, self.games, 0, by_round=self.by_round, by_table=self.by_table)
            return gather(plan, progress=report)
        except Stop:
            raise Cancelled from None

    def python(self, games: int) -> list[str]:
        """Lines that put the results in `before` and `after`, or in `swept`."""
        if self.axes:
            lists = keywords({"games": games, **{name: list(values) for name, values in self.axes}})
            return [f"swept = econ.sweep({', '.join([self.starts[0].python(VARIABLES[0]), *lists])})"]
        options = [f"games={games}", *["by_round=True"] * self.by_round, *["by_table=True"] * self.by_table]
        return [
            f"{result} = econ.simulate({', '.join([start.python(variable), *options])})"
            for start, variable, result in zip(self.starts, VARIABLES, RESULTS, strict=False)
        ]
