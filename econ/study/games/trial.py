"""How an experiment is run, and how its games become shares with intervals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from econ.playing.scenario import Scenario
from econ.playing.sources import scenario
from econ.study.experiments import simulate
from econ.study.running import Progress
from econ.study.statistics import interval

if TYPE_CHECKING:
    import pandas as pd


@dataclass
class Trial:
    games: int
    seed: int
    jobs: int | None
    progress: Progress
    settings: Mapping[str, object]
    cases: int = 1
    """How many lots of `games` will be played, so that progress runs once from nothing to all."""
    _done: int = 0

    def table(self, game: str, players: Sequence[Mapping[str, object]] = (), **settings: object) -> Scenario:
        """A scenario under the user's settings, and then the case's own."""
        start = scenario(game).changed(
            players=list(players) or None, seed=None, bots=None, parts=None, **self.settings
        )
        return start.changed(players=None, seed=None, bots=None, parts=None, **settings)

    def play(self, start: Scenario, *, until: int | None = None, by_round: bool = False) -> pd.DataFrame:
        return self._simulate(start, 0, self.games, until, by_round)

    def rotate(self, game: str, bots: Sequence[str], **settings: object) -> pd.DataFrame:
        """Games in which the bots take each seat in turn. A column named after a bot has its mean wins."""
        import pandas as pd

        lots = []
        for turn in range(len(bots)):
            seated = [*bots[turn:], *bots[:turn]]
            first, last = (self.games * each // len(bots) for each in (turn, turn + 1))
            start = self.table(game, [{"bot": bot} for bot in seated], **settings)
            games = self._simulate(start, first, last - first, None, False)
            for bot in dict.fromkeys(bots):
                seats = [seat for seat, each in enumerate(seated) if each == bot]
                games[bot] = sum(wins(games, names_at(start)[seat]) for seat in seats) / len(seats)
            lots.append(games)
        return pd.concat(lots, ignore_index=True)

    def _simulate(
        self, start: Scenario, first: int, games: int, until: int | None, by_round: bool
    ) -> pd.DataFrame:
        progress = (lambda done, _total: self.report(done)) if callable(self.progress) else self.progress
        results = simulate(
            start,
            games,
            seed=self.seed + first,
            until=until,
            by_round=by_round,
            jobs=self.jobs,
            progress=progress,
        )
        self._done += games
        return results

    def report(self, done: int) -> None:
        if callable(self.progress):
            self.progress(self._done + done, self.cases * self.games)


def names_at(start: Scenario) -> list[str]:
    return start.world().tables[0].state.names


def wins(games: pd.DataFrame, names: str | pd.Series[str]) -> pd.Series[float]:
    """A player's part of each game's win: 1, 0, or a fraction of a shared one. It may differ by game."""
    import pandas as pd

    wanted = pd.Series(names, index=games.index)
    winners = (winner.split(" and ") if isinstance(winner, str) else [""] for winner in games["winner"])
    parts = [(name in each) / len(each) for name, each in zip(wanted, winners, strict=True)]
    return pd.Series(parts, index=games.index, dtype=float)


def share_row(case: str, measure: str, values: pd.Series[float], games: pd.DataFrame) -> dict[str, object]:
    """One bar of an experiment: a share, its 95% interval, and what the case's games were like."""
    share, low, high = interval(values.astype(float))
    return {
        "case": case,
        "measure": measure,
        "share": share,
        "low": max(low, 0.0),
        "high": min(high, 1.0),
        "games": len(values),
        "median_turns": games["turns"].median(),
    }
