"""A sketch with two more kinds of stroke, for a Sankey and for a dense network."""

from collections.abc import Sequence

from widgets.kit.sketch import Point, Sketch

_BENDS = 16


class Strokes(Sketch):
    def ribbon(self, start: Point, end: Point, height: float, colour: str) -> None:
        """A band whose top edge curves from one point to another."""
        shares = [bend / _BENDS for bend in range(_BENDS + 1)]
        top = [
            (
                start[0] + (end[0] - start[0]) * share,
                start[1] + (end[1] - start[1]) * share**2 * (3 - 2 * share),
            )
            for share in shares
        ]
        self.line([*top, *((x, y + height) for x, y in reversed(top))], colour, width=0)
        self._lines[-1] |= {"fill": "toself", "fillcolor": colour}

    def segments(self, ends: Sequence[tuple[Point, Point]], colour: str, *, width: float) -> None:
        """Many straight lines in one trace, which is far quicker to draw than a trace each."""
        self.line([], colour, width=width)
        for axis, name in enumerate("xy"):
            self._lines[-1][name] = [
                each for a, b in ends for each in (round(a[axis], 1), round(b[axis], 1), None)
            ]
