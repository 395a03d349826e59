"""The tables beside the pictures, as HTML."""

from collections.abc import Iterable, Sequence

import pandas as pd

from econ.playing.game import Game
from econ.study.columns import Cell, Row, column, event_of, happening
from widgets.figures.study.timelines import timeline_name
from widgets.kit.text import html_text, opening_capital, shorten

LONGEST_HEADING = 18


def outcomes_html(games: Sequence[Game], outcomes: Sequence[Row], names: Sequence[str]) -> str:
    """Where the timelines first part, and how each ends."""
    unit = games[0].end.table.unit
    rows = []
    for name in names:
        cells = [_cell(name, outcome.get(name), unit) for outcome in outcomes]
        rows.append(([column(name).label, *cells], len(set(cells)) > 1))
    headings = ["At the end", *(shorten(timeline_name(game), LONGEST_HEADING) for game in games)]
    return (_parting(*games) if len(games) == 2 else "") + _table(headings, rows)


def _parting(first: Game, second: Game) -> str:
    steps = first.first_difference(second)
    if steps is None:
        return ""
    told = "".join(
        f'<div class="cc-side-{side}">{html_text(game.events[step].sentence)}</div>'
        for side, (game, step) in enumerate(zip((first, second), steps, strict=True))
    )
    where = f"First difference: round {first.events[steps[0]].round}, step {steps[0]:,}"
    return f'<div class="cc-parting"><b>{where}</b>{told}</div>'


def _cell(name: str, value: Cell, unit: str) -> str:
    return shorten(value, 24) if isinstance(value, str) else column(name).show(value, unit)


def differences_html(differences: pd.DataFrame, names: Sequence[str], unit: str) -> str:
    """Each measure's two averages, and the interval for its change. A change beyond luck is marked."""
    rows = []
    for measure, found in differences.iterrows():
        about = column(str(measure))
        if found["pairs"] or not event_of(str(measure)):
            low, high = (about.show(found[end], unit, signed=True) for end in ("low", "high"))
            change = (
                "none" if found["low"] == found["high"] == 0 else f"{low.removesuffix(' points')} to {high}"
            )
            averages = [about.show(found[side], unit) for side in ("before", "after")]
            label = opening_capital(happening(str(measure))) if about.is_event else about.label
            rows.append(([label, *averages, change], found["low"] > 0 or found["high"] < 0))
    headings = [
        "On average",
        *(shorten(name, LONGEST_HEADING) for name in names),
        "95% interval of the change",
    ]
    key = "Highlighted: more than luck would explain. About one row in twenty can be so by chance."
    return f'{_table(headings, rows)}<div class="cc-muted">{key}</div>'


def _table(headings: Iterable[str], rows: Iterable[tuple[list[str], bool]]) -> str:
    head = "".join(f"<th>{html_text(heading)}</th>" for heading in headings)
    body = "".join(
        ('<tr class="cc-changed">' if marked else "<tr>")
        + "".join(f"<td>{html_text(cell)}</td>" for cell in cells)
        + "</tr>"
        for cells, marked in rows
    )
    return f'<table class="cc-table"><tr>{head}</tr>{body}</table>'
