"""The policy that a user gives a world: painted arrows or chosen actions, over a default."""

from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Floats, Ints, frozen
from engine.model.mdp import MDP
from engine.settings import Fraction, Record

if TYPE_CHECKING:
    from engine.worlds.grid import GridWorld
    from engine.worlds.table import TableWorld

ARROWS = {
    "up": "^",
    "down": "v",
    "left": "<",
    "right": ">",
    "up-left": "↖",
    "up-right": "↗",
    "down-left": "↙",
    "down-right": "↘",
}
NO_ARROW = "."


class OwnPolicy(Record, frozen=True):
    default: str = "uniform"  # or an action's name; used wherever nothing is painted or chosen
    epsilon: Fraction = 0.0  # the chance of a uniformly random action instead
    arrows: tuple[str, ...] = ()  # grids: rows like the grid's, of ARROWS and NO_ARROW
    choices: dict[str, str | dict[str, Fraction]] = {}  # noqa: RUF012  # tables: by state


def policy_weights(world: "GridWorld | TableWorld", mdp: MDP) -> Floats:
    """π(a | s) for each pair of `mdp`, the compiled `world`. With no policy of its own, it is uniform."""
    from engine.worlds.table import TableWorld

    policy = world.policy or OwnPolicy()
    if isinstance(world, TableWorld):
        chosen = _default_actions(world, policy)
    else:
        chosen = _painted_actions(world, policy)
    chosen[chosen >= mdp.action_counts] = -1  # a terminal has no such move

    uniform = 1.0 / mdp.action_counts[mdp.pair_state]
    weights = np.where(chosen[mdp.pair_state] < 0, uniform, 0.0)
    decided = np.flatnonzero(chosen >= 0)
    weights[mdp.first_pair[decided] + chosen[decided]] = 1.0

    if isinstance(world, TableWorld):
        for name, choice in policy.choices.items():
            state = world.state_index[name]
            shares = {choice: 1.0} if isinstance(choice, str) else choice
            total = sum(shares.values())
            weights[mdp.pairs(state)] = [shares.get(action, 0.0) / total for action in world.actions[state]]
    return frozen((1 - policy.epsilon) * weights + policy.epsilon * uniform)


def _default_action(actions: tuple[str, ...], policy: OwnPolicy) -> int:
    """-1 for a uniform choice. A state that lacks the default action takes its first."""
    if policy.default == "uniform":
        return -1
    return actions.index(policy.default) if policy.default in actions else 0


def _default_actions(world: "TableWorld", policy: OwnPolicy) -> Ints:
    return np.array([_default_action(actions, policy) for actions in world.actions], np.int64)


def _painted_actions(world: "GridWorld", policy: OwnPolicy) -> Ints:
    """Each state's action. A diagonal arrow counts only while the world has king's moves."""
    actions = world.rules.actions
    chosen = np.full(len(world.cell_of_state), _default_action(actions, policy), np.int64)
    if policy.arrows:
        arrows = np.frombuffer("".join(policy.arrows).encode("utf-32-le"), np.uint32)[world.cell_of_state]
        for number, action in enumerate(actions):
            chosen[arrows == ord(ARROWS[action])] = number
    return chosen
