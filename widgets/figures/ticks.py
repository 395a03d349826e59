"""Round numbers to mark an axis with."""

from itertools import count
from math import ceil, floor


def round_values(low: float, high: float, most: int = 6, *, whole: bool = False) -> list[float]:
    """Round numbers in a range, no more than about `most` of them."""
    size = stride(high - low, most, whole=whole)
    return [round(step * size, 6) for step in range(ceil(low / size), floor(high / size + 1e-9) + 1)]


def stride(span: float, most: int, *, whole: bool) -> float:
    sizes = (digit * 10.0**power for power in count(0 if whole else -3) for digit in (1, 2, 5))
    return next(size for size in sizes if size * most >= span)
