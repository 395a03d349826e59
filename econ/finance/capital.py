"""The arithmetic of a capital rule: equity must be at least a set share of risk assets."""

from typing import NamedTuple

from econ.core.errors import InputError
from econ.core.money import WHOLE


def room_to_lend(risk_assets: int, equity: int, ratio: int) -> int:
    """How much more risk a bank may hold. Below zero, it is what the bank must shed."""
    return max(0, equity) * WHOLE // ratio - risk_assets


def capital_lacking(risk_assets: int, equity: int, ratio: int) -> int:
    """The new equity that would bring a bank up to a ratio, or 0."""
    return max(0, -(-risk_assets * ratio // WHOLE) - equity)


class Squeeze(NamedTuple):
    """A bank just after a loss."""

    assets: int
    equity: int
    allowed: int
    """The assets that its equity can carry."""
    shed: int


def squeeze(assets: int, equity: int, ratio: int, loss: int) -> Squeeze:
    """What a loss calls for: with assets 100, equity 4 and a ratio of 400 (4%), lose 1 and shed 24."""
    if not 0 < ratio <= WHOLE:
        raise InputError("the capital ratio must be above 0% and at most 100%.")
    if not 0 <= loss <= assets:
        raise InputError(f"the loss must be from 0 to the bank's assets of {assets:,}.")
    room = room_to_lend(assets - loss, equity - loss, ratio)
    return Squeeze(assets - loss, equity - loss, assets - loss + room, max(0, -room))
