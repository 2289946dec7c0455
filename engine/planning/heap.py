"""A priority queue of states for kernels, which cannot allocate. Its user keeps its length."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.jit import inlined

OUTSIDE = -1


class Heap(NamedTuple):
    """A binary heap with the highest key first."""

    keys: Floats
    states: Ints
    place: Ints  # by state: its index in the other two, or OUTSIDE

    @inlined
    def promote(self, length: int, state: int, key: float) -> int:
        """Add a state or raise its key, and return the new length."""
        index = self.place[state]
        _lift(self, length if index == OUTSIDE else index, state, key)
        return length + 1 if index == OUTSIDE else length

    @inlined
    def pop(self, length: int) -> int:
        """Remove the first state, and return the new length."""
        self.place[self.states[0]] = OUTSIDE
        length -= 1
        index = 0
        while 2 * index + 1 < length:  # sink the hole to the bottom, which needs no guessing of branches
            child = 2 * index + 1
            child += int(self.keys[np.uint64(child + 1)] > self.keys[np.uint64(child)]) & (child + 1 < length)
            _put(self, index, self.states[np.uint64(child)], self.keys[np.uint64(child)])
            index = child
        if length:
            _lift(self, index, self.states[length], self.keys[length])
        return length


def empty_heap(n_states: int) -> Heap:
    return Heap(np.empty(n_states), np.empty(n_states, np.uint32), np.full(n_states, OUTSIDE, np.int32))


@inlined
def _lift(heap: Heap, index: int, state: int, key: float) -> None:
    while index > 0:
        parent = (index - 1) >> 1
        if heap.keys[np.uint64(parent)] >= key:
            break
        _put(heap, index, heap.states[np.uint64(parent)], heap.keys[np.uint64(parent)])
        index = parent
    _put(heap, index, state, key)


@inlined
def _put(heap: Heap, index: int, state: int, key: float) -> None:
    heap.keys[np.uint64(index)], heap.states[np.uint64(index)], heap.place[np.uint64(state)] = (
        key,
        state,
        index,
    )
