"""The numbers of a world that a sweep can vary. The model is a straight-line function of each."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from msgspec import structs
from scipy import sparse

from engine.arrays import Floats, Ints
from engine.errors import SandboxError
from engine.schema import quote, unknown
from engine.text import tr, translatable
from engine.worlds.grid import GridWorld, Slip
from engine.worlds.world import World


class Parameter(NamedTuple):
    title: str
    lowest: float
    highest: float


PARAMETERS = {
    "gamma": Parameter("γ", 0.0, 1.0),
    "step_reward": Parameter(translatable("step reward"), -1e100, 1e100),
    "slip": Parameter(translatable("slip"), 0.0, 1.0),
}


def parameters_of(world: World) -> list[str]:
    return list(PARAMETERS) if isinstance(world, GridWorld) else ["gamma"]


def value_of(world: World, over: str) -> float:
    if over == "gamma" or not isinstance(world, GridWorld):
        return world.solver.gamma
    return world.rules.step_reward if over == "step_reward" else (world.rules.slip or Slip()).total


def with_value(world: World, over: str, value: float) -> World:
    """Slip is split equally between left and right. A tile with a slip or reward of its own keeps it."""
    if over == "gamma" or not isinstance(world, GridWorld):
        return replace(world, solver=structs.replace(world.solver, gamma=value))
    if over == "step_reward":
        return replace(world, rules=structs.replace(world.rules, step_reward=value))
    slip = Slip(left=value / 2, right=value / 2) if value else None
    return replace(world, rules=structs.replace(world.rules, slip=slip))


def usual_range(world: World, over: str) -> tuple[float, float]:
    if over != "step_reward" or not isinstance(world, GridWorld):
        return (0.0, 0.99) if over == "gamma" else (0.0, 0.5)
    rewards = [abs(tile.reward or 0) for tile in world.tiles.values() if tile.terminal]
    reach = max([abs(world.rules.step_reward), *rewards]) or 1.0
    # At γ = 1 a step that costs nothing, or pays, is a world apart.
    return -2 * reach, max(-reach / 100 if world.solver.gamma == 1 else 0.0, world.rules.step_reward)


def check_range(world: World, over: str, low: float, high: float) -> None:
    if over not in PARAMETERS:
        raise SandboxError(unknown(tr("There is no parameter {name}.", name=quote(over)), over, PARAMETERS))
    if over not in parameters_of(world):
        raise SandboxError(tr("A table has no step reward and no slip. It can be swept over gamma."))
    title, lowest, highest = PARAMETERS[over]
    if not (lowest <= low <= highest and lowest <= high <= highest):
        raise SandboxError(
            tr(
                "A sweep over {name} must stay between {low:g} and {high:g}.",
                name=tr(title),
                low=lowest,
                high=highest,
            )
        )
    if math.isclose(low, high, rel_tol=1e-8, abs_tol=1e-100):
        raise SandboxError(tr("A sweep needs two different ends."))


@dataclass(frozen=True, eq=False)
class Family:
    """A model for every value x of a parameter: Q = r + M V, where r and M = γP are straight lines in x."""

    rewards: Floats  # at x = 0, by row
    reward_slopes: Floats
    onward: sparse.csr_array  # rows × states. The real part is M at x = 0, and the imaginary part its slope.

    @staticmethod
    def of(world: World, over: str) -> "Family":
        """With a row for each pair."""
        at_0, gamma = with_value(world, over, 0.0).compile().graph, world.solver.gamma
        if over == "gamma" or not isinstance(world, GridWorld):
            return Family(at_0.rewards, np.zeros_like(at_0.rewards), 1j * at_0.transitions)
        if over == "step_reward":
            steps = _counting_steps(world).compile().graph.rewards
            return Family(at_0.rewards, steps, complex(gamma) * at_0.transitions)
        at_1 = with_value(world, over, 1.0).compile().graph
        onward = gamma * (at_0.transitions + 1j * (at_1.transitions - at_0.transitions))
        return Family(at_0.rewards, at_1.rewards - at_0.rewards, sparse.csr_array(onward))

    def rows(self, kept: Ints, blank: int = 0) -> "Family":
        """Some of the rows, and then `blank` more that pay nothing and end the episode."""
        onward = self.onward[kept]
        parts = onward.data, onward.indices, np.pad(onward.indptr, (0, blank), mode="edge")
        onward = sparse.csr_array(parts, shape=(len(kept) + blank, onward.shape[1]))
        rewards, slopes = (np.pad(each[kept], (0, blank)) for each in (self.rewards, self.reward_slopes))
        return Family(rewards, slopes, onward)

    def matrix(self, entries: Floats) -> sparse.csr_array:
        """A matrix like `onward`, with other numbers in it."""
        return sparse.csr_array((entries, self.onward.indices, self.onward.indptr), shape=self.onward.shape)

    def action_values(self, x: float, values: Floats) -> Floats:
        onward = self.matrix(self.onward.data.real + x * self.onward.data.imag).copy()
        onward.eliminate_zeros()  # a value may be infinite
        return np.asarray(self.rewards + x * self.reward_slopes + onward @ values)


def _counting_steps(world: GridWorld) -> GridWorld:
    """The same world, in which the step reward is 1 and nothing else pays."""
    tiles = {
        key: tile if tile.reward is None else structs.replace(tile, reward=0.0)
        for key, tile in world.tiles.items()
    }
    bump = None if world.rules.bump_reward is None else 0.0
    return replace(world, tiles=tiles, rules=structs.replace(world.rules, step_reward=1.0, bump_reward=bump))
