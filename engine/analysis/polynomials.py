"""The roots of many polynomials at once, with none missed however close together they lie.

A polynomial is a row of coefficients, constant first, and is looked at from 0 to 1. In Bernstein's
form it stays between its least and greatest coefficient, so a piece on which they all have one
sign holds no root. The other pieces are cut finer and finer.
"""

from functools import cache
from math import comb

import numpy as np

from engine.arrays import Floats, Ints

_PIECES, _CUTS = 16, 11  # 16⁻¹¹ is 6e-14


def values_at(polynomials: Floats, points: Floats | float) -> Floats:
    """Each polynomial at its own point, or all at one."""
    powers = np.asarray(points)[..., None] ** np.arange(polynomials.shape[1])
    return np.asarray(polynomials @ powers if powers.ndim == 1 else (polynomials * powers).sum(axis=1))


def stretched(polynomials: Floats, length: float) -> Floats:
    """The polynomials that do from 0 to 1 what these do from 0 to `length`."""
    return np.asarray(polynomials * length ** np.arange(polynomials.shape[1]))


def derivatives(polynomials: Floats) -> Floats:
    return np.asarray(polynomials[:, 1:] * np.arange(1, polynomials.shape[1]))


def crossings(polynomials: Floats, levels: Floats, first_only: bool = False) -> tuple[Ints, Floats]:
    """The row of each crossing of that row's level, and a point just past it."""
    heights = polynomials[:, 0] - levels
    rows = np.flatnonzero(np.abs(heights) <= np.abs(polynomials[:, 1:]).sum(axis=1))
    to_bernstein, to_pieces = _matrices(polynomials.shape[1] - 1)
    pieces = np.column_stack([heights[rows], polynomials[rows, 1:]]) @ to_bernstein
    starts, width = np.zeros(len(rows)), 1.0
    for cut in range(_CUTS + 1):
        above = pieces > 0
        kept = above.any(axis=1) & ~above.all(axis=1)
        if first_only:
            kept &= starts <= starts.min(initial=1.0, where=above[:, 0] != above[:, -1])
        rows, starts, pieces = rows[kept], starts[kept], pieces[kept]
        if cut == _CUTS or not len(rows):
            break
        width /= _PIECES
        pieces = (pieces @ to_pieces).reshape(-1, polynomials.shape[1])
        rows, starts = rows.repeat(_PIECES), (starts[:, None] + width * np.arange(_PIECES)).ravel()
    return rows, starts + width


@cache
def _matrices(degree: int) -> tuple[Floats, Floats]:
    """From powers to Bernstein's form; and from that to the form of each piece, by de Casteljau's rule."""
    orders = range(degree + 1)
    to_bernstein = np.array([[comb(j, k) / comb(degree, k) for j in orders] for k in orders])
    left = np.array([[comb(j, k) / 2**j for j in orders] for k in orders])
    pieces = [np.eye(degree + 1)]
    while len(pieces) < _PIECES:
        pieces = [piece @ half for piece in pieces for half in (left, left[::-1, ::-1])]
    return to_bernstein, np.hstack(pieces)
