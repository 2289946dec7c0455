"""Either kind of world."""

from typing import TYPE_CHECKING

from engine.arrays import Floats
from engine.worlds.grid import GridWorld
from engine.worlds.policy import policy_weights
from engine.worlds.table import TableWorld

if TYPE_CHECKING:
    from engine.planning.problem import Problem

World = GridWorld | TableWorld


def problem_for(world: World, guess: Floats | None = None) -> "Problem":
    """What a solver needs: the compiled world, its settings and its own policy."""
    from engine.planning.problem import Problem

    mdp = world.compile()
    own_policy = None if world.policy is None else policy_weights(world, mdp)
    return Problem(mdp, world.solver, own_policy, guess)
