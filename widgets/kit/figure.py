"""Plotly figures in the house style, built quickly from plain dictionaries."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import plotly.graph_objects as go
from plotly.utils import PlotlyJSONEncoder

from widgets.kit.palette import GRID, INK, MUTED, PAPER, PLAYERS
from widgets.kit.text import plot_text

Figure: TypeAlias = go.Figure
Spec: TypeAlias = dict[str, object]

# Each `go.Figure` goes through plotly's lazy importer, which is too slow for a loop.
_FIGURE_CLASS = go.Figure

FONT = '"Segoe UI", "Helvetica Neue", Roboto, "Liberation Sans", Arial, sans-serif'
HALO = ", ".join([f"0 0 3px {PAPER}"] * 3)
"""A font's `shadow` that keeps it legible over lines."""
HIDDEN_AXIS: Spec = {"visible": False, "fixedrange": True}

_AXIS: Spec = {
    "gridcolor": GRID,
    "linecolor": GRID,
    "zerolinecolor": MUTED,
    "zerolinewidth": 1,
    "automargin": True,
    "fixedrange": True,
    "tickfont": {"color": MUTED},
    "title": {"font": {"color": MUTED, "size": 13}, "standoff": 6},
}
TEMPLATE: Spec = {
    "layout": {
        "font": {"family": FONT, "size": 13, "color": INK},
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "colorway": list(PLAYERS),
        "margin": {"l": 10, "r": 10, "t": 34, "b": 10},
        "title": {"x": 0, "xref": "container", "pad": {"l": 10}, "font": {"size": 15}},
        "showlegend": False,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": MUTED, "font": {"color": INK, "family": FONT}},
        "dragmode": False,
        "xaxis": _AXIS,
        "yaxis": _AXIS,
        "annotationdefaults": {"showarrow": False},
    }
}


class _Deferred(go.Figure):
    """Becomes a plain `go.Figure` when first used as one.

    Even unvalidated, making one costs more than drawing, and most figures are only sent on as JSON.
    """

    def __init__(self, traces: list[Spec], layout: Spec) -> None:
        self._given = traces, layout

    def __getattr__(self, name: str) -> object:
        traces, layout = self.__dict__.pop("_given")
        self.__class__ = go.Figure
        go.Figure.__init__(self, {"data": traces, "layout": layout}, _validate=False)
        # It is validation that expands a user's shorthand, such as `update_layout(title="…")`.
        built: go.Figure = self
        for part in (built, built.layout, *built.data):
            part._validate = True
        return getattr(self, name)


def figure(
    traces: Sequence[Mapping[str, object]],
    layout: Mapping[str, object] | None = None,
    *,
    title: str = "",
    fit: tuple[int, int] | None = None,
) -> Figure:
    """A figure from nested dictionaries, spelt as plotly.js spells them (no `line_color` shorthand).

    `title` is plain text. `fit` is the width and height for which the lettering was sized: a view
    scales the whole drawing from there to the room it has. Plotly's slow validation is skipped;
    `validate` does it, for tests.
    """
    whole: Spec = {"template": TEMPLATE, **(layout or {})}
    if title:
        whole["title"] = {"text": plot_text(title)}
    if fit:
        whole |= {"meta": {"fit": list(fit)}, "width": fit[0], "height": fit[1]}
    return _Deferred([dict(trace) for trace in traces], whole)


def placeholder(message: str, *, title: str = "") -> Figure:
    """A figure that says, in plain text, why there is nothing to draw."""
    note = {"text": plot_text(message), "xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
    annotation = {**note, "font": {"color": MUTED, "size": 15}}
    return figure([], {"xaxis": HIDDEN_AXIS, "yaxis": HIDDEN_AXIS, "annotations": [annotation]}, title=title)


def validate(drawn: Figure) -> None:
    """Raise `ValueError` if a figure has a property that plotly does not know."""
    go.Figure(drawn.to_dict())


def contents(drawn: Figure) -> tuple[list[Spec], Spec]:
    """A figure's own traces and layout, to read. `to_dict` copies them, at more than the cost of drawing."""
    return drawn._given if isinstance(drawn, _Deferred) else (drawn._data, drawn._layout)


def to_json(value: object) -> str:
    """A figure, or any part of one, as compact JSON."""
    if isinstance(value, _FIGURE_CLASS):
        value = dict(zip(("data", "layout"), contents(value), strict=True))
    try:
        return _STRICT.encode(value)
    except ValueError:
        # Plotly's encoder turns NaN into null, but parses its whole output again to do it.
        return json.dumps(value, cls=PlotlyJSONEncoder, separators=(",", ":"))


_STRICT = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=PlotlyJSONEncoder().default)
