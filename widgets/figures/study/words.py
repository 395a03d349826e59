"""What a study found, in sentences for a newcomer. All are plain text."""

from collections.abc import Mapping

import pandas as pd

from econ.study.columns import COLUMNS, Row, column, event_of, happening
from econ.study.frames import paired, swept_in, unit_of, values_of
from econ.study.statistics import averages, interval, standing
from econ.study.survival import halfway, survival
from widgets.figures.study.curves import shown_fan, survivors
from widgets.figures.study.spreads import value_in
from widgets.kit.text import opening_capital

UNUSUAL = 0.05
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
        if old != old:
            return f"In this game, {clause} " + (
                "in neither timeline." if new != new else f"in round {now}; before, never."
            )
        if new != new:
            return f"In this game, it no longer happens that {clause}: it did in round {was}."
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
    games = f"{len(before):,} games"
    event = event_of(measure)
    opening = ""
    if event:
        old, new = (_share(values_of(frame, event).mean()) for frame in (before, after))
        often = f"{new} of {games} either way" if old == new else f"{new} of {games}, instead of {old}"
        opening = f"{opening_capital(happening(event))} in {often}. "
    if pairs.empty:
        return opening.strip() or f"{about.label}: no pair of games has this in both."
    changes = pairs["after"] - pairs["before"]
    mean, low, high = interval(changes)
    old, new = (about.show(pairs[side].mean(), unit) for side in ("before", "after"))
    if not changes.any():
        same = "The round is" if event else f"{about.label} in {games}:"
        return f"{opening}{same} exactly the same in every pair, {old} on average."
    if event:
        size = about.show(abs(mean))
        gap = f"{size} round{'s' * (size != '1')} {'later' if mean > 0 else 'sooner'}"
        finding = f"{opening}Where it does both times, it comes {gap} on average: round {new}, not {old}."
    else:
        finding = f"{about.label}, on average over {games}: {new} instead of {old}."
    is_real = low > 0 or high < 0
    verdict = "That is more than luck would explain." if is_real else "Luck alone could explain that."
    return f"{finding} {verdict}"


def survival_words(results: Mapping[str, pd.DataFrame], of: str) -> str:
    told = []
    for name, frame in results.items():
        curve = survival(frame, of)
        middle = halfway(zip(curve["round"].tolist(), curve["surviving"].tolist(), strict=True))
        last = f"{_share(curve['surviving'].iloc[-1])} at round {curve['round'].iloc[-1]}"
        told.append(f"{last if middle is None else f'down to half by round {middle}'} ({name})")
    return f"{survivors(of)}: {'; '.join(told)}."


def fan_words(results: Mapping[str, pd.DataFrame], measure: str) -> str:
    about = column(measure)
    fans = {name: shown_fan(frame, measure).set_index("round") for name, frame in results.items()}
    shared = sorted(set.intersection(*(set(fan.index) for fan in fans.values())))
    if not shared:
        return f"{about.label}, round by round."
    when, unit = shared[(len(shared) - 1) // 2], unit_of(next(iter(results.values())))
    middles = "; ".join(f"{about.show(fan['median'][when], unit)} ({name})" for name, fan in fans.items())
    return f"{about.label} in round {when}, in the middle game: {middles}."


def sweep_words(results: pd.DataFrame, measure: str) -> str:
    about, unit, points = (
        column(measure),
        unit_of(results),
        averages(results, measure).dropna(subset=["mean"]),
    )
    if points.empty:
        return f"{about.label}: it never happens at these settings."

    def told(row: int) -> str:
        values = [(each, points[each.name].tolist()[row]) for each in swept_in(results)]
        where = " and ".join(f"{each.label.lower()} {each.show(each.read(value))}" for each, value in values)
        return f"{about.show(points['mean'].iloc[row], unit)} with {where}"

    least, most = int(points["mean"].argmin()), int(points["mean"].argmax())
    if least == most:
        return f"{about.label} is {about.show(points['mean'].iloc[0], unit)} at every point."
    return f"{about.label}, on average, runs from {told(least)} to {told(most)}."
