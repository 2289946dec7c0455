"""A policy's exact values: the solution of V = r + γ P V."""

import numpy as np
from scipy import sparse
from scipy.sparse import linalg

from engine.arrays import Floats, frozen, largest
from engine.model.graph import Graph

_FEW_STATES = 1000


def exact_values(chain: Graph, gamma: float, guess: Floats, tolerance: float = 0.0) -> Floats:
    """The values of a chain, to within a residual of `tolerance` or of rounding. Infinite guesses stand.

    At γ = 1 the chain's loops must pay nothing: they count as 0. Where the system is singular in
    floating point, the values are NaN.
    """
    values = np.where(np.isinf(guess), guess, 0.0)
    unknown = ~chain.terminal & np.isfinite(guess)
    if gamma == 1:
        unknown &= ~chain.looping
    if unknown.any():
        rows = unknown[chain.pair_state]
        matrix = chain.transitions if unknown.all() else chain.transitions[rows][:, unknown]
        with np.errstate(all="ignore"):  # callers look for overflow themselves
            values[unknown] = _solve(matrix, gamma, chain.rewards[rows], guess[unknown], tolerance)
    return frozen(values + 0.0)


def _solve(
    matrix: sparse.csr_array, gamma: float, rewards: Floats, values: Floats, tolerance: float
) -> Floats:
    """Iterate where that is quick. That is just where states mix well, and LU factors would be dense."""
    n_states = len(rewards)
    system = linalg.LinearOperator(matrix.shape, lambda v: v - gamma * (matrix @ v), dtype=float)
    last_error = np.inf
    while n_states > _FEW_STATES:
        residual = rewards - system @ values
        error = float(np.abs(residual).max())
        target = max(tolerance, 1e-14 * largest(values), 1e-14 * largest(rewards))
        if error <= target:
            return values
        if not error < last_error / 10:
            break
        last_error = error
        values = (
            values + error * linalg.bicgstab(system, residual / error, rtol=target / error / 4, maxiter=40)[0]
        )
    try:
        factors = linalg.splu(sparse.csc_array(sparse.eye_array(n_states) - gamma * matrix))
    except RuntimeError:
        return np.full(n_states, np.nan)
    return np.asarray(factors.solve(rewards))
