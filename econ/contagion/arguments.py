"""Checks on the numbers that a user passes to a shape or an experiment."""

from collections.abc import Callable
from numbers import Integral, Real

from econ.core.errors import InputError, quoted

LARGEST_SEED = 2**63 - 1

Progress = Callable[[int, int], object]
"""Called with how much is done, and of how much."""


def whole(what: str, value: object, least: int, most: int) -> int:
    """A whole number in its range, or an error."""
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return int(value)


def within(what: str, value: object, least: float, most: float) -> float:
    """A number in its range, or an error."""
    if not isinstance(value, Real) or not least <= float(value) <= most:
        raise InputError(f"{what} must be a number from {least:g} to {most:g}, not {quoted(value)}.")
    return float(value)
