"""Solve from the goals outwards, as Dijkstra's algorithm does, so that each state needs few backups.

States are *admitted* in order of value, judged from the states admitted before them. Slipping
makes earlier states depend a little on later ones too, so a *window* of the latest ones is swept
in place until their values hold still. Nothing here has to be right: the caller certifies the result.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.jit import inlined, kernel
from engine.model.bellman import best_value
from engine.model.layouts import Layout
from engine.planning.heap import OUTSIDE, Heap, empty_heap

_ADMITTED = OUTSIDE - 1  # a state's place in the heap, once it has left it
_NOISE = 4e-16  # a change below this share of a value is rounding

# The entries of `March.cursor`.
FIRST, END, QUEUED, UNSEEN, BACKUPS = range(5)


class March(NamedTuple):
    values: Floats
    order: Ints  # the admitted states; the window runs from FIRST up to END
    cursor: Ints
    heap: Heap
    first_source: Ints  # with `sources`, the states that can lead to each state
    sources: Ints


def from_scratch(model: Layout, size: int, gamma: float, values: Floats) -> March:
    """Admit the terminals, and queue their neighbours. Infinite `values` stand."""
    n_states = len(values)
    first_source, sources = np.zeros(n_states + 2, np.uint32), np.empty(size, np.uint32)
    _list_sources(size, model, first_source, sources)
    order, cursor = np.empty(n_states, np.uint32), np.zeros(5, np.int64)
    march = March(values.copy(), order, cursor, empty_heap(n_states), first_source, sources)
    _begin(2 * size, model, gamma, march)
    return march


def from_values(values: Floats) -> March:
    """A march whose order is already known, from values that are nearly right."""
    order, nothing = np.argsort(-values).astype(np.uint32), np.zeros(0, np.uint32)
    return March(values.copy(), order, np.zeros(5, np.int64), empty_heap(0), nothing, nothing)


@kernel
def _list_sources(model: Layout, first: Ints, sources: Ints) -> None:
    """A counting sort of all moves by where they lead."""
    n_states = len(first) - 2
    for state in range(n_states):
        for index in range(model.successor_count(state)):
            first[model.successor(state, index) + np.uint64(2)] += 1
    for state in range(n_states):
        first[state + 2] += first[state + 1]
    for state in range(n_states):
        for index in range(model.successor_count(state)):
            slot = model.successor(state, index) + np.uint64(1)
            sources[first[slot]] = state
            first[slot] += 1


@inlined
def _estimate(model: Layout, gamma: float, march: March, state: int) -> float:
    """The state's value if a move to a state not yet admitted left the agent where it is."""
    gamma = min(gamma, 1 - 1e-9)
    best = -np.inf
    for action in range(model.action_count(state)):
        future = staying = -0.0
        for index in range(model.outcome_count(state, action)):
            probability, next_state = model.outcome(state, action, index)
            admitted, value = march.heap.place[next_state] == _ADMITTED, march.values[next_state]
            future += probability * (value if admitted else 0.0)
            staying += probability * (0.0 if admitted else 1.0)
        reward = model.mean_reward(state, action)
        reward = 0.0 if staying > 1 - 1e-9 and reward > 0 else reward  # it may not be there to take twice
        q = (reward + gamma * future) / (1 - gamma * staying)
        best = q if q > best else best
    return best


@inlined
def _goes_on(model: Layout, state: int) -> bool:
    total = 0.0
    for action in range(model.action_count(state)):
        for index in range(model.outcome_count(state, action)):
            total += model.outcome(state, action, index)[0]
    return total > 0


@kernel
def _begin(model: Layout, gamma: float, march: March) -> None:
    values, place = march.values, march.heap.place
    end = 0
    for state in range(len(values)):
        if np.isinf(values[state]) or not _goes_on(model, state):
            values[state] = best_value(model, values, gamma, state)
            place[state], march.order[end] = _ADMITTED, state
            end += 1
    lowest = np.inf
    for state in range(len(values)):
        if place[state] != _ADMITTED:
            values[state] = _estimate(model, gamma, march, state)
            lowest = min(lowest, values[state])
    # Most states can see nothing yet, and tie for last. They are queued when they can.
    queued = 0
    for state in range(len(values)):
        if place[state] != _ADMITTED and values[state] > lowest + 1e-9 * abs(lowest):
            queued = march.heap.promote(queued, state, values[state])
    march.cursor[FIRST], march.cursor[END], march.cursor[QUEUED] = end, end, queued


@inlined
def _admit_layer(model: Layout, gamma: float, march: March, end: int) -> int:
    """Admit the best states, as far as the first one that was reached through these. Return the new end."""
    values, heap, queued = march.values, march.heap, march.cursor[QUEUED]
    next_layer, least = -np.inf, end + 8
    while end < len(values) and (end < least or (queued > 0 and heap.keys[0] > next_layer)):
        if queued:
            state = heap.states[0]
            queued = heap.pop(queued)
        else:
            while heap.place[march.cursor[UNSEEN]] == _ADMITTED:
                march.cursor[UNSEEN] += 1
            state = np.uint32(march.cursor[UNSEEN])
        heap.place[state], march.order[end] = _ADMITTED, state
        end += 1
        for row in range(np.uint64(march.first_source[state]), np.uint64(march.first_source[state + 1])):
            source = march.sources[row]
            if heap.place[source] != _ADMITTED:
                value = _estimate(model, gamma, march, source)
                if value > values[source]:
                    if heap.place[source] == OUTSIDE:
                        next_layer = max(next_layer, value)
                    values[source] = value
                    queued = heap.promote(queued, source, value)
    march.cursor[QUEUED] = queued
    return end


@kernel
def advance(model: Layout, gamma: float, march: March, tolerance: float, budget: int, pause: int) -> None:
    """Slide the window on for about `pause` backups. Past the `budget` of backups, only admit."""
    values, order = march.values, march.order
    first, end, backups = march.cursor[FIRST], march.cursor[END], march.cursor[BACKUPS]
    pause += backups
    while first < len(values) and backups < pause:
        old_end = end
        if len(march.sources):
            end = _admit_layer(model, gamma, march, end)
        else:
            end = min(end + 64, len(values))
        backups += end - old_end
        moving = end
        if backups < budget:
            for position in range(np.uint64(first), np.uint64(end)):
                state = order[position]
                value = best_value(model, values, gamma, state)
                if moving == end and abs(value - values[state]) > tolerance + _NOISE * abs(value):
                    moving = np.int64(position)
                values[state] = value
            backups += end - first
        first = moving
    march.cursor[FIRST], march.cursor[END], march.cursor[BACKUPS] = first, end, backups
