"""How a fixed policy's advantages Q − V move with a parameter: their Taylor series, exact up to rounding."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse import linalg

from engine.analysis.parameters import Family
from engine.analysis.polynomials import stretched
from engine.arrays import Floats, Ints

_DEGREE = 20
_ROUNDING = 16 * np.finfo(float).eps
_NEGLIGIBLE = 1e-100  # of the largest reward
_LONGEST_EPISODE = 1e11  # expected steps; beyond this a linear solve means little


class Expansion(NamedTuple):
    advantages: Floats  # a polynomial in u for each row, true at x − u·length for u from 0 to 1
    length: float
    noise: Floats  # by row: an advantage within this of 0 may be rounding alone


def expand(family: Family, owner: Ints, choice: Ints, x: float, length: float) -> Expansion | None:
    """Look down from x, by at most `length`. None if the policy's episodes are practically endless.

    `owner` gives each row's state, and `choice` each state's row.
    """
    entries = family.onward.data
    onward = family.matrix(entries.real + x * entries.imag)
    drift = family.matrix(-length * entries.imag)
    bulk = family.matrix(np.abs(entries.real) + np.abs(x * entries.imag))
    system = sparse.csc_array(sparse.eye_array(len(choice), format="csr") - onward[choice])
    try:  # Pivoting on the diagonal is stable here, and keeps even the tiniest values accurate.
        solve = linalg.splu(system, "MMD_AT_PLUS_A", 0.0, options={"SymmetricMode": True}).solve
    except RuntimeError:
        return None
    if not np.abs(solve(np.ones(len(choice)))).max() < _LONGEST_EPISODE:
        return None

    # Matching powers of u in V = r + M V gives each term from the one before, with the same factors.
    pushes = [family.rewards + x * family.reward_slopes, -length * family.reward_slopes]
    terms: list[Floats] = []
    while len(terms) < 2 or (len(terms) <= _DEGREE and terms[-1].any()):
        if terms:
            pushes[len(terms) :] = [drift @ terms[-1] + (pushes[1] if len(terms) == 1 else 0)]
        terms.append(solve(pushes[len(terms)][choice]))
    values = np.column_stack(terms)

    paid = np.abs(family.rewards) + (abs(x) + length) * np.abs(family.reward_slopes)
    paid += _NEGLIGIBLE * (paid.max() or 1.0)
    share = 1.0
    if terms[-1].any():  # the series goes on: look only as far as the rest of it is lost in rounding
        allowed = _ROUNDING * (paid + bulk @ np.abs(terms[0]))[choice] / 4
        excess = (np.abs(values[:, -2:]) / allowed[:, None]).max(axis=0).clip(1)
        share = float((excess ** (-1 / np.array([_DEGREE - 1, _DEGREE]))).min())
    advantages = stretched(np.column_stack(pushes) + onward @ values - values[owner], share)

    # Most of the error in V is common to neighbours and cancels. Trial errors show how much does not.
    size = np.abs(stretched(values, share)).sum(axis=1)
    rounding = _ROUNDING * (paid + bulk @ size + size[owner])
    errors = solve(rounding[choice, None] * _trial_signs(len(choice))) / 4
    noise = rounding + np.abs(onward @ errors - errors[owner]).max(axis=1)
    noise += 4 * np.spacing(abs(x)) * np.abs(advantages[:, 1]) / (length * share)  # x itself is rounded
    return Expansion(advantages, length * share, noise) if np.isfinite(noise).all() else None


@lru_cache(maxsize=1)
def _trial_signs(n_states: int) -> Floats:
    return np.column_stack([np.ones(n_states), np.random.default_rng(0).uniform(-1, 1, (n_states, 3))])
