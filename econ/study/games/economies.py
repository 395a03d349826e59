"""The four games with money, side by side. Each is its built-in scenario, with its usual four bots."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from econ.core.errors import InputError
from econ.core.parties import is_player
from econ.playing.game import Game
from econ.playing.scenario import Scenario
from econ.study.games.trial import Trial

if TYPE_CHECKING:
    import pandas as pd

ECONOMIES = {
    "Classic": "classic",
    "Credit Crunch": "credit_crunch",
    "Junior": "junior",
    "Socialism": "socialism",
}
OPENING, KEPT = "opening cash", "still held"


def _economies(trial: Trial) -> dict[str, Scenario]:
    trial.cases = len(ECONOMIES)
    starts = {}
    for name, game in ECONOMIES.items():
        try:
            starts[name] = trial.table(game)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    return starts


def money(trial: Trial) -> pd.DataFrame:
    """How cash reaches the players (`side` is `in`) and leaves them (`out`), as shares of a mean game's.

    Payments between players are left out, so each side sums to one.
    """
    import pandas as pd

    rows = []
    for place, (economy, start) in enumerate(_economies(trial).items()):
        shares: dict[tuple[str, str], float] = {}
        for number in range(trial.games):
            crossings = _crossings(Game(start.changed(seed=trial.seed + number)).play_on())
            whole = max(crossings.total() // 2, 1)
            for route, amount in crossings.items():
                shares[route] = shares.get(route, 0) + amount / whole / trial.games
            trial.report(place * trial.games + number + 1)
        rows += [(economy, side, kind, share) for (side, kind), share in shares.items() if share]
    return pd.DataFrame(rows, columns=["economy", "side", "kind", "share"])


def _crossings(game: Game) -> Counter[tuple[str, str]]:
    opening, end = game.at(0).table, game.end.table
    amounts = Counter(
        {("in", OPENING): sum(opening.cash[: opening.seats]), ("out", KEPT): sum(end.cash[: end.seats])}
    )
    for flow in game.end.flows():
        if is_player(flow.payer) != is_player(flow.payee):
            amounts["in" if is_player(flow.payee) else "out", flow.kind] += flow.amount
    return amounts


def inequality(trial: Trial) -> pd.DataFrame:
    """The mean Gini coefficient of net worth after each round. A finished game keeps its last value.

    `playing` is the share of games that reached the round.
    """
    import pandas as pd

    curves = []
    for economy, start in _economies(trial).items():
        ginis = trial.play(start, by_round=True).pivot(index="round", columns="seed", values="gini")
        columns = {"gini": ginis.ffill().mean(axis=1), "playing": ginis.notna().mean(axis=1)}
        curves.append(pd.DataFrame({"economy": economy, **columns}).reset_index())
    return pd.concat(curves, ignore_index=True)


def endings(trial: Trial) -> pd.DataFrame:
    """How many rounds games last, and the shares that are `won`, `lost` by everybody or `unfinished`.

    `failed` is the share in which the bank collapses or the fund runs out.
    """
    import pandas as pd

    rows = []
    for economy, start in _economies(trial).items():
        games = trial.play(start)
        finished, has_winner = games["finished"].astype(bool), games["winner"].notna()
        lost = finished & ~has_winner
        rounds = games["rounds"].quantile([0.1, 0.5, 0.9])
        shares = (finished & has_winner, lost, ~finished, lost | games["collapse_round"].notna())
        rows.append((economy, *rounds, *(each.mean() for each in shares)))
    return pd.DataFrame(
        rows, columns=["economy", "p10", "median", "p90", "won", "lost", "unfinished", "failed"]
    )
