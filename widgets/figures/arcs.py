"""The curve of an arrow between two parties."""

from widgets.kit.sketch import Point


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
