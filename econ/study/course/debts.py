"""A debt under a fixed payment, by the rule for the bank's own debt (C5)."""

from econ.core.money import interest_on
from econ.finance.loans import level_instalment


def owed_by_turn(debt: int, rate: int, payment: int, turns: int) -> list[int]:
    """The debt at the start and after each turn, until it is cleared. `rate` is in basis points."""
    owed = [debt]
    while owed[-1] and len(owed) <= turns:
        owed.append(max(0, owed[-1] + interest_on(owed[-1], rate) - payment))
    return owed


def clearing_payment(debt: int, rate: int, turns: int) -> int:
    """The least whole payment that clears a debt in time."""
    payment = level_instalment(debt, rate, turns, True) - 1
    while owed_by_turn(debt, rate, payment, turns)[-1]:
        payment += 1
    return payment
