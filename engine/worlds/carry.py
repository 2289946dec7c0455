"""Following states through an edit of their world."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.worlds.grid import GridWorld
from engine.worlds.table import TableWorld
from engine.worlds.world import World


def former_states(old: World, new: World) -> Ints:
    """For each state of `new`, the state of `old` in the same cell or of the same name, or -1."""
    if isinstance(new, TableWorld):
        index = old.state_index if isinstance(old, TableWorld) else {}
        return np.array([index.get(name, -1) for name in new.states], np.int32)
    states = np.full(new.shape, -1, np.int32)
    if isinstance(old, GridWorld):
        rows, columns = map(min, old.shape, new.shape)
        states[:rows, :columns] = old.state_of_cell[:rows, :columns]
    return states.take(new.cell_of_state)


def carry_values(old: World, values: Floats, new: World) -> Floats:
    """The `values` of `old` by the states of `new`, with NaN for those that are new."""
    return np.append(values, np.nan).take(former_states(old, new))
