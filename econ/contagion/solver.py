"""The exact fixed points of any clearing model.

Every model values a claim on a bank from `got`, the worth of that bank's own claims: 1 above one
threshold, and below it a straight line cut off at 0. Plain rounds of revaluing find which banks leave
1, but may then creep for ever. So whenever rounds stop bringing news, the banks on the sloping part
are solved for at once, and the rounds resume from there.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from econ.contagion.arrays import Floats, Positions
from econ.contagion.linear import solve_linear

# A value this near to 1 is 1: rounding error must not start a run round a closed circle of debts.
_NEARLY_WHOLE = 1 - 1e-12
_QUIET_ROUNDS = 12
_FEW_LOANS = 4_000
_EVERY_BANK = slice(None)


@dataclass(frozen=True)
class Valuation:
    """A claim is worth 1 if `got > whole_above`, 0 if `got < nothing_below`, else `base + slope·got`."""

    base: Floats
    slope: Floats
    whole_above: Floats
    nothing_below: Floats

    def values(self, got: Floats, banks: Positions | slice = _EVERY_BANK) -> Floats:
        """The worth of a unit of claim on each of `banks`, whose own claims are worth `got`."""
        values = np.maximum(self.base[banks] + self.slope[banks] * got, 0.0)
        values[(values > _NEARLY_WHOLE) | (got > self.whole_above[banks])] = 1.0
        values[got < self.nothing_below[banks]] = 0.0
        return values

    def with_fixed(self, bank: int, value: float) -> "Valuation":
        """The same valuation, but that a claim on one bank is worth `value` whatever happens."""
        base, slope, whole_above = self.base.copy(), self.slope.copy(), self.whole_above.copy()
        base[bank], slope[bank], whole_above[bank] = value, 0.0, np.inf
        return replace(self, base=base, slope=slope, whole_above=whole_above)


def greatest_values(claims: sparse.csr_array, valuation: Valuation) -> Floats:
    """Where revaluing ends if it starts from everybody paying. `claims[i, j]` is what j owes i."""
    rounds = _Rounds(claims, valuation, rising=False)
    values = np.ones(claims.shape[0])
    while not rounds.run(values):
        sloping = np.flatnonzero((values > 0) & (values < 1))
        ceiling = values[sloping]
        values[sloping] = 0.0
        slope = valuation.slope[sloping]
        rows = claims[sloping]
        weights = sparse.csr_array(rows[:, sloping].multiply(slope[:, None]))
        constant = valuation.base[sloping] + slope * (rows @ values)
        values[sloping] = np.minimum(_solve_floored(weights, constant), ceiling)
        after = valuation.values(claims @ values)
        if not (((values == 1) & (after < 1)) | ((values > 0) & (after == 0))).any():
            break
    return values


def least_values(claims: sparse.csr_array, valuation: Valuation) -> Floats:
    """Where revaluing ends if it starts from nobody paying: the greatest fixed point of the losses."""
    lent = claims @ np.ones(claims.shape[0])
    losses = Valuation(
        base=1 - valuation.base - valuation.slope * lent,
        slope=valuation.slope,
        whole_above=lent - valuation.nothing_below,
        nothing_below=lent - valuation.whole_above,
    )
    return 1 - greatest_values(claims, losses)


def _solve_floored(weights: sparse.csr_array, constant: Floats) -> Floats:
    """Solve `x = max(0, constant + weights @ x)` by growing the set of banks that pay something.

    Each of these banks was strictly short when it left 1, so there is only one solution below the
    present values. Coming at it from 0 meets only systems that can be solved.
    """
    size = len(constant)
    never = np.full(size, np.inf)
    rounds = _Rounds(weights, Valuation(constant, np.ones(size), never, -never), rising=True)
    values = np.zeros(size)
    while not rounds.run(values):
        paying = np.flatnonzero(values > 0)
        values[paying] = np.maximum(
            solve_linear(weights[paying][:, paying], constant[paying]), values[paying]
        )
        if not ((values == 0) & (constant + weights @ values > 0)).any():
            break
    return values


class _Rounds:
    """Rounds of revaluing that all move one way, and cost only as much as what changed in the last."""

    def __init__(self, claims: sparse.csr_array, valuation: Valuation, *, rising: bool) -> None:
        self._claims = claims
        self._by_borrower = claims.tocsc() if claims.nnz > _FEW_LOANS else None
        self._valuation = valuation
        self._onward = np.maximum if rising else np.minimum
        self._start = 0.0 if rising else 1.0
        self._everyone = np.arange(claims.shape[0])

    def run(self, values: Floats) -> bool:
        """Move `values` on until nothing moves (True), or no bank has left or reached an end for a while."""
        got, banks, quiet = self._claims @ values, self._everyone, 0
        while quiet < _QUIET_ROUNDS:
            before = values[banks]
            after = self._onward(self._valuation.values(got[banks], banks), before)
            moved = after != before
            banks, before, after = banks[moved], before[moved], after[moved]
            if not len(banks):
                return True
            quiet = 0 if ((before == self._start) | (after == 0)).any() else quiet + 1
            values[banks] = after
            if self._by_borrower is None or len(banks) * 20 > len(values):
                got, banks = self._claims @ values, self._everyone
            else:
                banks = _pass_on(self._by_borrower, banks, after - before, got)
        return False


def _pass_on(by_borrower: sparse.csc_array, borrowers: Positions, change: Floats, got: Floats) -> Positions:
    """Add a change in some borrowers' values to their lenders' `got`, and return those lenders."""
    starts = by_borrower.indptr[borrowers]
    counts = by_borrower.indptr[borrowers + 1] - starts
    loans = (starts - counts.cumsum() + counts).repeat(counts)
    loans += np.arange(len(loans))
    lenders = by_borrower.indices[loans]
    np.add.at(got, lenders, by_borrower.data[loans] * change.repeat(counts))
    return np.asarray(lenders if len(borrowers) == 1 else np.unique(lenders), dtype=np.intp)
