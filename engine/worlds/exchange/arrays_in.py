"""A table world from NumPy or SciPy arrays."""

from collections import Counter
from itertools import pairwise
from typing import Any

import numpy as np

from engine.arrays import Ints, frozen, offsets
from engine.model.outcomes import Outcomes
from engine.model.sparse import SUM_TOLERANCE
from engine.schema import convert, fault, plain, quote
from engine.settings import Settings
from engine.text import tr
from engine.worlds.exchange.array_shapes import PairRows, indices, pair_rows
from engine.worlds.table import TableWorld
from engine.worlds.validation import check


def from_arrays(
    P: Any,
    R: Any,
    *,
    layout: str | None = None,
    s_indices: Any = None,
    a_indices: Any = None,
    gamma: float = Settings().gamma,
    terminal: Any = (),
    start: Any = (),
    states: Any = None,
    actions: Any = None,
    name: str = "",
) -> TableWorld:
    """A table world from transition probabilities and rewards, dense or sparse.

    P is P[s, a, s′], or pymdptoolbox's P[a, s, s′] (an array, or a list of matrices). Where its shape allows
    both, `layout` must say "state-first" or "action-first". R is R[s, a], R[s], or has the shape of P.
    In QuantEcon's form, row i of P and R[i] belong to state `s_indices[i]` and action `a_indices[i]`.

    R[s, a] = −∞ marks an action that a state lacks. `terminal` and `start` are state numbers, or masks.
    `states` and `actions` are names; the default is "0", "1", ….
    """
    rows = pair_rows(P, R, layout, s_indices, a_indices)
    n_states = rows.chances.shape[1]
    state_names = _names(states, "states", n_states)
    n_actions = int(rows.action.max()) + 1
    action_names = _names(actions, "actions", n_actions, at_least=s_indices is not None)

    kept = np.flatnonzero(~rows.lacking & ~np.isin(rows.state, _states(terminal, "terminal", n_states)))
    kept = kept[np.argsort(rows.state[kept], kind="stable")]
    outcomes = _outcomes(rows, kept)
    own_actions = _own_actions(outcomes.first_pair, rows.action[kept], action_names, state_names)
    world = TableWorld(
        state_names,
        own_actions,
        outcomes,
        start=tuple(dict.fromkeys(_states(start, "start", n_states).tolist())),
        name=name,
        solver=convert(plain({"gamma": gamma}), Settings),
    )
    check(world)
    return world


def _outcomes(rows: PairRows, kept: Ints) -> Outcomes:
    """The `kept` rows in that order, copied, so that the caller's arrays may change."""
    chances = rows.chances
    counts = np.diff(chances.indptr)[kept]
    first_outcome = offsets(counts)
    entries: Any = slice(None)
    if not np.array_equal(kept, np.arange(chances.shape[0])):
        entries = np.repeat(chances.indptr[kept] - first_outcome[:-1], counts) + np.arange(first_outcome[-1])
    probability = np.array(chances.data[entries])
    probability[(probability > 1) & (probability <= 1 + SUM_TOLERANCE)] = 1
    return Outcomes(
        frozen(offsets(np.bincount(rows.state[kept], minlength=chances.shape[1]))),
        frozen(first_outcome),
        frozen(probability),
        frozen(np.array(chances.indices[entries], np.int32)),
        frozen(rows.reward[entries]),
        frozen(np.zeros(len(probability), bool)),
    )


def _own_actions(
    first_pair: Ints, action: Ints, names: tuple[str, ...], states: tuple[str, ...]
) -> tuple[tuple[str, ...], ...]:
    """Each state's action names. States with the same actions share one tuple."""
    numbers = action.tolist()
    spelled: dict[tuple[int, ...], tuple[str, ...]] = {}
    own = []
    for state, (first, last) in zip(states, pairwise(first_pair.tolist()), strict=True):
        key = tuple(numbers[first:last])
        if key not in spelled:
            if len(set(key)) < len(key):
                raise fault(("a_indices",), tr("State {state} has an action twice.", state=quote(state)))
            spelled[key] = tuple(names[number] for number in key)
        own.append(spelled[key])
    return tuple(own)


def _states(given: Any, name: str, n_states: int) -> Ints:
    if np.shape(given) == (n_states,) and np.asarray(given).dtype == bool:
        return np.flatnonzero(given)
    return indices(given, name, n_states)


def _names(given: Any, key: str, count: int, at_least: bool = False) -> tuple[str, ...]:
    if given is None:
        return tuple(map(str, range(count)))
    if np.ndim(given) != 1 or len(given) < count or (len(given) > count and not at_least):
        raise fault((key,), tr("Expected a list of {count} names.", count=count))
    names = tuple(str(name).encode(errors="replace").decode() for name in given[:count])
    if len(set(names)) < count:
        raise fault((key,), tr("{name} is there twice.", name=quote(Counter(names).most_common(1)[0][0])))
    return names
