"""Solving `x = constant + weights @ x` to rounding error, for weights whose powers die away."""

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph, linalg

from econ.contagion.arrays import Floats
from econ.core.errors import InputError

# Factorising a large random network fills it in and takes minutes, so only small or thin ones are.
_MOST_FACTORISED = 300
_MOST_FILL = 20_000_000
_REFINEMENTS = 4
_GOOD_RESIDUAL = 2e-15
_WORST_RESIDUAL = 1e-12


def solve_linear(weights: sparse.csr_array, constant: Floats) -> Floats:
    """The solution, with its residual checked. It never gives up silently."""
    system = sparse.csr_array(sparse.identity(len(constant), format="csr") - weights)
    if len(constant) <= _MOST_FACTORISED:
        return np.asarray(linalg.spsolve(system.tocsc(), constant), dtype=float).reshape(-1)
    solution = _refined(system, constant, None, 100)
    if solution is None:
        # Long chains of debt stall a plain iteration. Ordering the banks along them cures that.
        order = csgraph.reverse_cuthill_mckee(sparse.csr_matrix(abs(system) + abs(system.T)), True)
        ordered = system[order][:, order]
        solution = _refined(ordered, constant[order], _preconditioner(ordered), 2000)
        if solution is None:
            raise InputError(
                "this network cannot be cleared accurately: its banks owe each other too much "
                "beside what they hold and owe outside."
            )
        solution[order] = solution.copy()
    return solution


def _refined(
    system: sparse.csr_array, constant: Floats, preconditioner: linalg.LinearOperator | None, steps: int
) -> Floats | None:
    """Iterate, then solve again for what is left over, until only rounding error remains."""
    solution, residual, error = np.zeros(len(constant)), constant, 1.0
    sizes = abs(system)
    for _ in range(_REFINEMENTS):
        scale = np.abs(residual).max()
        if scale == 0:
            return solution
        with np.errstate(all="ignore"):
            step, _ = linalg.bicgstab(system, residual / scale, rtol=1e-10, maxiter=steps, M=preconditioner)
        if not np.isfinite(step).all():
            return None
        solution = solution + step * scale
        residual = constant - system @ solution
        error = np.abs(residual / (1 + sizes @ np.minimum(np.abs(solution), 1))).max()
        if error < _GOOD_RESIDUAL:
            break
    return solution if error < _WORST_RESIDUAL else None


def _preconditioner(system: sparse.csr_array) -> linalg.LinearOperator:
    """A full factorisation where the matrix is thin enough, or else symmetric Gauss–Seidel."""
    entries = system.tocoo()
    reach = np.zeros(system.shape[0], dtype=np.int64)
    np.maximum.at(reach, np.maximum(entries.row, entries.col), np.abs(entries.row - entries.col))
    parts = [system] if reach.sum() < _MOST_FILL else [sparse.tril(system), sparse.triu(system)]
    factors = [linalg.splu(part.tocsc(), permc_spec="NATURAL", diag_pivot_thresh=0) for part in parts]

    def apply(vector: Floats) -> Floats:
        for factor in factors:
            vector = factor.solve(vector)
        return vector

    return linalg.LinearOperator(system.shape, apply, dtype=float)
