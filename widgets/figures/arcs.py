"""Curves between two points: the arc of an arrow, and the outline of a ribbon."""

from widgets.kit.sketch import Point

_BENDS = 16


def arc(start: Point, pull: Point, end: Point, span: tuple[float, float], pieces: int) -> list[Point]:
    """Part of a quadratic Bézier curve, in straight pieces. The whole of it would `span` 0 to 1."""

    def at(t: float) -> Point:
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c
            for a, b, c in zip(start, pull, end, strict=True)
        )
        return x, y

    first, last = span
    return [at(first + (last - first) * point / pieces) for point in range(pieces + 1)]


def ribbon(start: Point, end: Point, height: float) -> list[Point]:
    """The outline of a band whose top edge curves from one point to another."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    shares = [bend / _BENDS for bend in range(_BENDS + 1)]
    top = [(x + across * share, y + down * share**2 * (3 - 2 * share)) for share in shares]
    return [*top, *((x, y + height) for x, y in reversed(top))]
