"""How long banks and players last, by the method of Kaplan and Meier.

A game can end with its bank still standing. That bank is neither counted as failed nor as safe for ever:
it counts for the rounds in which it was watched, and then drops out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from econ.core.errors import InputError, match_name, plain_name
from econ.study.columns import event_of

if TYPE_CHECKING:
    import pandas as pd

PLAYERS = "players"
GAME = "game"
NORMAL_95 = 1.959964


class Survivors(NamedTuple):
    round: int
    surviving: float
    low: float
    high: float
    at_risk: int
    failed: int


def survival(results: pd.DataFrame, of: str = "bust") -> pd.DataFrame:
    """The share still `surviving` after each round, with a 95% interval by Greenwood's formula.

    `of` is `"bust"` or `"collapse"` for banks, or `"game"` for games still going, from results by game;
    or `"players"`, from results by round. Those who share a game share its luck, so they get no interval.
    """
    import pandas as pd

    if plain_name(str(of)) == PLAYERS:
        if "players_out" not in results:
            raise InputError("players' survival needs results by round: simulate(…, by_round=True).")
        rounds = results.assign(safe=results["players_left"] * results["finished"]).groupby("round")
        sums = rounds[["players_left", "players_out", "safe"]].sum()
        # Whoever is still in when a game is won has survived for good, and stays in the count.
        sums["safe"] = sums["safe"].cumsum() - sums["safe"]
        rows = sums.reset_index().to_numpy().tolist()
        counts = [(round, left + out + safe, out) for round, left, out, safe in rows]
        return pd.DataFrame(_estimate(counts)).drop(columns=["low", "high"])
    if "round" in results:
        raise InputError("only players' survival is read from results by round. Simulate without by_round.")
    events = {event: name for name in results.columns if (event := event_of(name))}
    of = match_name("event", of, [*events, GAME, PLAYERS])
    dates = (
        results["rounds"].where(results["finished"]).astype("Int64") if of == GAME else results[events[of]]
    )
    failed, outlived = dates.dropna().tolist(), results["rounds"][dates.isna()].tolist()
    curve = pd.DataFrame(curve_of(Counter(failed), Counter(outlived)))
    return curve if results["seed"].is_unique else curve.drop(columns=["low", "high"])


def time_to_bust(results: pd.DataFrame, of: str = "bust") -> int | None:
    """The round by which half of the banks have gone bust. None if more than half outlast their games."""
    curve = survival(results, of)
    return halfway(zip(curve["round"].tolist(), curve["surviving"].tolist(), strict=True))


def halfway(curve: Iterable[tuple[int, float]]) -> int | None:
    return next((round for round, surviving in curve if surviving <= 0.5 + 1e-12), None)


def curve_of(failed: Mapping[int, int], outlived: Mapping[int, int]) -> list[Survivors]:
    """From how many failed in each round, and how many were last seen standing in each."""
    at_risk = sum(failed.values()) + sum(outlived.values())
    counts = []
    for round in range(max([0, *failed, *outlived]) + 1):
        counts.append((round, at_risk, failed.get(round, 0)))
        at_risk -= failed.get(round, 0) + outlived.get(round, 0)
    return _estimate(counts)


def _estimate(counts: list[tuple[int, int, int]]) -> list[Survivors]:
    curve, surviving, variance = [], 1.0, 0.0
    for round, at_risk, failed in counts:
        if failed:
            surviving *= 1 - failed / at_risk
            variance += failed / (at_risk * (at_risk - failed)) if failed < at_risk else 0
        margin = NORMAL_95 * surviving * sqrt(variance)
        low, high = max(0.0, surviving - margin), min(1.0, surviving + margin)
        curve.append(Survivors(round, surviving, low, high, at_risk, failed))
    return curve
