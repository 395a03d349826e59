"""A column of a stage's picture, and the rows of bars that several stages are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from econ.core.table import Table
from widgets.figures.labels import amount_label, initial
from widgets.kit.palette import GRID, INK, MUTED, party_colour
from widgets.kit.sketch import Align, Point, Sketch
from widgets.kit.text import plot_text, shorten

WIDTH, HEIGHT = 1180, 400
LETTER_WIDTH = 0.53
"""An average letter's width, as a share of its size."""


@dataclass(frozen=True)
class Panel:
    """Part of a sketch, from `top` to its foot. Its own words are plain text."""

    sketch: Sketch
    table: Table
    left: float
    width: float
    top: float = 0

    @property
    def right(self) -> float:
        return self.left + self.width

    def money(self, amount: int, *, signed: bool = False) -> str:
        return amount_label(self.table, amount, signed=signed)

    def say(
        self,
        at: Point,
        text: str,
        *,
        size: float = 14,
        colour: str = INK,
        align: Align = "left",
        bold: bool = False,
        room: float = 0,
    ) -> None:
        """Words, made smaller and then cut short if they would not fit in `room`."""
        if room and text:
            letter = LETTER_WIDTH * (1.08 if bold else 1)
            size = round(max(min(size, 11), min(size, room / (letter * len(text)))), 1)
            text = shorten(text, int(room / (letter * size)) + 1)
        marked = f"<b>{plot_text(text)}</b>" if bold else plot_text(text)
        self.sketch.words(at, marked, size=size, colour=colour, align=align)

    def heading(self, text: str, below: float = 0) -> None:
        y = self.top + below
        self.say((self.left, y + 11), text, colour=MUTED, bold=True, room=self.width)
        self.sketch.box((self.left, y + 23), (self.width, 1), GRID)

    def paragraph(self, y: float, text: str, *, size: float = 14, colour: str = MUTED) -> None:
        """Wrapped words, whose first line is at `y`."""
        for index, line in enumerate(wrap(text, int(self.width / (0.5 * size)))):
            self.say((self.left, y + index * size * 1.35), line, size=size, colour=colour)

    def token(self, at: Point, party: int, size: float = 20) -> None:
        """A party's badge, as in the debt graph."""
        letter = initial(self.table, party)
        symbol = "square" if letter == "£" else "circle"
        self.sketch.badge(at, size, party_colour(party), letter, symbol=symbol)


class Bar(NamedTuple):
    label: str
    amount: int
    colour: str


def draw_bars(panel: Panel, bars: Sequence[Bar], top: float, bottom: float, *, signed: bool = False) -> None:
    """Labelled bars to one scale, which point left if they are negative."""
    labels, amounts = min(165, 0.36 * panel.width), 76
    low, high = min(0, *(bar.amount for bar in bars)), max(0, *(bar.amount for bar in bars))
    per_pound = (panel.width - labels - amounts) / max(high - low, 1)
    zero = panel.left + labels - low * per_pound
    pitch = min(44, (bottom - top) / len(bars))
    size = min(15, 0.62 * pitch)
    for index, bar in enumerate(bars):
        y, length = top + (index + 0.5) * pitch, max(abs(bar.amount) * per_pound, 1.5)
        panel.say((panel.left, y), bar.label, size=size, room=labels - 6)
        corner = (zero if bar.amount >= 0 else zero - length, y - 0.33 * pitch)
        panel.sketch.box(corner, (length, 0.66 * pitch), bar.colour)
        panel.say(
            (panel.right, y), panel.money(bar.amount, signed=signed), size=size, align="right", bold=True
        )
    panel.sketch.box((zero - 0.5, top), (1, pitch * len(bars)), MUTED)
