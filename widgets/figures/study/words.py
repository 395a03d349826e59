"""What a study found, in sentences for a newcomer. All are plain text."""

from collections.abc import Callable, Mapping
from functools import partial

import pandas as pd

from econ.study.columns import COLUMNS, Row, column, event_of, happening
from econ.study.frames import paired, swept_in, unit_of, values_of
from econ.study.statistics import averages, interval, standing
from econ.study.survival import halfway, survival
from widgets.figures.study.curves import shown_fan, survivors
from widgets.figures.study.spreads import value_in
from widgets.kit.text import opening_capital

UNUSUAL = 0.05
_REAL = "That is more than luck would explain."
_share = COLUMNS["bust"].show


def one_game_words(before: Row, after: Row, measure: str, unit: str) -> str:
    """What a change did to one game."""
    if measure == "winner":
        was, now = (str(row["winner"] or "nobody") for row in (before, after))
        return f"In this game, {now} wins {'either way' if was == now else f'instead of {was}'}."
    old, new, about = value_in(before, measure), value_in(after, measure), column(measure)
    was, now = about.show(old, unit), about.show(new, unit)
    if event := event_of(measure):
        clause = happening(event)
        if old != old and new != new:
            return f"In this game, {clause} in neither timeline."
        if old != old:
            return f"In this game, {clause} in round {now}. Without the change, that never happens."
        if new != new:
            return f"In this game, {clause} in round {was}. With the change, that never happens."
        if old == new:
            return f"In this game, {clause} in round {was} either way."
        return f"In this game, {clause} in round {now} instead of round {was}."
    change = f"{was} either way" if was == now else f"{now} instead of {was}"
    return f"{about.label} in this game: {change}."


def luck_words(results: pd.DataFrame, measure: str, outcome: Row) -> str:
    """Whether one game is unusual among many."""
    about, unit, mine = column(measure), unit_of(results), value_in(outcome, measure)
    values, place = values_of(results, measure), standing(results, measure, mine)
    games = f"{len(results):,} games"
    if about.kind == "share":
        facts = f"{about.label}: {_share(values.mean())} of {games}, {'and' if mine else 'but not'} this one."
    elif mine != mine:
        facts = f"{about.label}: this game has none, like {_share(place.same)} of {games}."
    else:
        less, more = ("sooner", "later or never") if about.kind == "round" else ("less", "more")
        event = event_of(measure)
        shown = about.show(mine, unit)
        here = f"Here {happening(event)} in round {shown}" if event else f"{about.label}: {shown} here"
        more = more if values.isna().any() else more.removesuffix(" or never")
        facts = (
            f"{here}. In {games}, it is {less} in {_share(place.below)} and {more} in {_share(place.above)}."
        )
    verdict = (
        "This game is unusual: luck played a large part."
        if place.as_extreme < UNUSUAL
        else "This game is ordinary."
    )
    return f"{verdict} {facts}"


def difference_words(before: pd.DataFrame, after: pd.DataFrame, measure: str) -> str:
    """What a change did to many games, and whether luck could explain it."""
    about, unit, pairs = column(measure), unit_of(before), paired(before, after, measure)
    games, event, opening = f"{len(before):,} games", event_of(measure), ""
    if event:
        happened = paired(before, after, event)
        old, new = map(_share, happened.mean())
        if _is_real(happened):
            return f"With the change, {happening(event)} in {new} of {games}, instead of {old}. {_REAL}"
        often = f"{new} of {games} either way" if old == new else f"{new} of {games}, against {old} before"
        opening = f"{opening_capital(happening(event))} in {often}. "
    if pairs.empty:
        return opening.strip() or f"{about.label}: no pair of games has this in both."
    changes = pairs["after"] - pairs["before"]
    old, new = (about.show(pairs[side].mean(), unit) for side in ("before", "after"))
    if not changes.any():
        if event:
            return f"{opening}The change never alters when: round {old}, on average."
        return f"{about.label}: exactly the same in each of {games}, and {old} on average."
    if event:
        size = about.show(round(abs(changes.mean()), 1) or abs(changes.mean()))
        gap = f"{size} round{'s' * (size != '1')} {'later' if changes.mean() > 0 else 'sooner'}"
        finding = f"{opening}With the change it comes {gap}, on average."
    else:
        finding = f"{about.label}: {new} with the change and {old} without, on average over {games}."
    return f"{finding} {_REAL if _is_real(pairs) else 'Luck alone could explain that.'}"


def _is_real(pairs: pd.DataFrame) -> bool:
    _, low, high = interval(pairs["after"] - pairs["before"])
    return low > 0 or high < 0


def survival_words(results: Mapping[str, pd.DataFrame], of: str) -> str:
    """When half have gone, or for two timelines, where they stand furthest apart."""
    curves = {name: survival(frame, of).set_index("round")["surviving"] for name, frame in results.items()}
    if len(curves) > 1:
        return _widest_gap(survivors(of), curves, _share)
    (curve,) = curves.values()
    if (middle := halfway(zip(curve.index.tolist(), curve.tolist(), strict=True))) is None:
        return f"{survivors(of)}: {_share(curve.iloc[-1])} after round {curve.index[-1]}, the last played."
    return f"{survivors(of)}: down to half by round {middle}."


def fan_words(results: Mapping[str, pd.DataFrame], measure: str) -> str:
    """How widely games spread, or for two timelines, where their middle games stand furthest apart."""
    about, unit = column(measure), unit_of(next(iter(results.values())))
    fans = {name: shown_fan(frame, measure).set_index("round") for name, frame in results.items()}
    if any(fan.empty for fan in fans.values()):
        return f"{about.label}, round by round."
    if len(fans) > 1:
        middles = {name: fan["median"] for name, fan in fans.items()}
        return _widest_gap(f"{about.label} in the middle game", middles, partial(about.show, unit=unit))
    (fan,) = fans.values()
    widest = (fan["p95"] - fan["p5"]).argmax()
    low, high = (about.show(fan[edge].iloc[widest], unit) for edge in ("p5", "p95"))
    when = fan.index[int(widest)]
    return f"{about.label} varies most in round {when}, when nine games in ten lie between {low} and {high}."


def _widest_gap(subject: str, lines: Mapping[str, "pd.Series[float]"], show: Callable[[float], str]) -> str:
    both = pd.DataFrame(dict(lines)).dropna()
    gaps = both.max(axis=1) - both.min(axis=1)
    if not gaps.any():
        return f"{subject}: the same either way, in every round."
    when = both.index[int(gaps.argmax())]
    values = " against ".join(f"{show(line[when])} for “{name}”" for name, line in lines.items())
    return f"{subject}: the gap is widest after round {when}, at {values}."


def sweep_words(results: pd.DataFrame, measure: str) -> str:
    """The least and the most that a measure reaches."""
    about, unit = column(measure), unit_of(results)
    points = averages(results, measure).dropna(subset=["mean"])
    if points.empty:
        return f"{about.label}: it never happens at these settings."

    def told(row: int) -> str:
        values = [(each, points[each.name].tolist()[row]) for each in swept_in(results)]
        where = ", ".join(f"{each.label.lower()} {each.show(each.read(value))}" for each, value in values)
        return f"{about.show(points['mean'].iloc[row], unit)} ({where})"

    least, most = int(points["mean"].argmin()), int(points["mean"].argmax())
    subject = f"{about.label}, where it happens," if values_of(results, measure).isna().any() else about.label
    if least == most:
        return f"{subject} averages {about.show(points['mean'].iloc[0], unit)} whatever the setting."
    return f"{subject} averages from {told(least)} to {told(most)}."
