"""A grid world: rows of characters, the tiles that they name, and the rules of movement."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from engine.arrays import Ints, frozen
from engine.model.mdp import MDP
from engine.settings import Finite, Fraction, Record, Settings
from engine.text import translatable
from engine.worlds.policy import OwnPolicy

Cell = tuple[int, int]  # row and column, from the top left

FLOOR, WALL, START = ".", "#", "S"
MAX_SIDE = 2048

MOVES: dict[str, Cell] = {
    translatable("up"): (-1, 0),
    translatable("down"): (1, 0),
    translatable("left"): (0, -1),
    translatable("right"): (0, 1),
    translatable("up-left"): (-1, -1),
    translatable("up-right"): (-1, 1),
    translatable("down-left"): (1, -1),
    translatable("down-right"): (1, 1),
}


class Slip(Record, frozen=True):
    """The chances that a move goes otherwise than intended."""

    left: Fraction = 0.0
    right: Fraction = 0.0
    back: Fraction = 0.0
    stay: Fraction = 0.0

    @property
    def total(self) -> float:
        return self.left + self.right + self.back + self.stay


class Tile(Record, frozen=True):
    label: str = ""
    reward: Finite | None = None
    terminal: bool = False
    start: bool = False
    teleport: Cell | None = None
    wind: Cell | None = None
    slip: Slip | None = None


class Rules(Record, frozen=True):
    step_reward: Finite = 0.0
    reward_on: Literal["enter", "leave"] = "enter"
    bump_reward: Finite | None = None
    slip: Slip | None = None
    moves: Literal["four", "king"] = "four"

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(MOVES)[: 8 if self.moves == "king" else 4]


@dataclass(frozen=True)
class GridWorld:
    """Every cell but a wall is a state, numbered in row order."""

    grid: tuple[str, ...]
    tiles: Mapping[str, Tile] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    name: str = ""
    notes: str = ""
    solver: Settings = field(default_factory=Settings)
    policy: OwnPolicy | None = None

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.grid), len(self.grid[0])

    @cached_property
    def palette(self) -> dict[str, Tile]:
        """The tile of every character that may stand in the grid, but for the wall."""
        return {FLOOR: Tile(), START: Tile(start=True), **self.tiles}

    @cached_property
    def characters(self) -> Ints:
        """Each cell's code point, in an array of the grid's shape."""
        return np.frombuffer("".join(self.grid).encode("utf-32-le"), np.uint32).reshape(self.shape)

    @cached_property
    def cell_of_state(self) -> Ints:
        """Each state's index into the flattened grid."""
        return frozen(np.flatnonzero(self.characters != ord(WALL)))

    @cached_property
    def state_of_cell(self) -> Ints:
        """Each cell's state, or -1 for a wall, in an array of the grid's shape."""
        states = np.full(self.characters.size, -1, np.int32)
        states[self.cell_of_state] = np.arange(len(self.cell_of_state), dtype=np.int32)
        return frozen(states.reshape(self.shape))

    def cell(self, state: int) -> Cell:
        return divmod(int(self.cell_of_state[state]), self.shape[1])

    def state_name(self, state: int) -> str:
        return str(self.cell(state))

    def compile(self) -> MDP:
        from engine.worlds.grid_model import compile_grid

        return compile_grid(self)
