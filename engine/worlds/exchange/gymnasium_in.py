"""A world from a Gymnasium environment that lists its model in `env.P`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from engine.errors import SandboxError
from engine.schema import quote
from engine.text import tr
from engine.worlds.grid import FLOOR, START, GridWorld, Rules, Slip, Tile
from engine.worlds.table import TableWorld
from engine.worlds.validation import check, with_solver
from engine.worlds.world import World

_ACTION_NAMES = {
    "FrozenLakeEnv": ("left", "down", "right", "up"),
    "CliffWalkingEnv": ("up", "right", "down", "left"),
    "TaxiEnv": ("south", "north", "east", "west", "pickup", "dropoff"),
}


def gymnasium_module() -> Any:
    try:
        import gymnasium
    except ImportError:
        raise SandboxError(tr("Gymnasium is not installed. Install it with: pip install gymnasium")) from None
    return gymnasium


def toy_text_ids() -> list[str]:
    """The environments that ship with Gymnasium and have a `P`."""
    specs = gymnasium_module().registry.values()
    return [
        spec.id
        for spec in specs
        if str(spec.entry_point).rpartition(":")[2] in _ACTION_NAMES and not spec.namespace
    ]


def from_gymnasium(env: Any, *, gamma: float = 0.99, **make_options: Any) -> World:
    """The world of an environment, or of `gymnasium.make(env, **make_options)`.

    FrozenLake and CliffWalking become grids, and others tables whose states are named "0", "1", ….
    Actions have names, since a grid has them in its own order. A time limit is not part of the model.
    """
    core = _unwrapped(env, make_options)
    table = _table(core)
    drawn = _drawn(core)
    # A subclass or an edit may have changed the model, so the picture counts only if it tells the truth.
    world = drawn if drawn is not None and _same_model(drawn, table) else table
    name = core.spec.id if getattr(core, "spec", None) else type(core).__name__
    return with_solver(replace(world, name=name, notes=table.notes), gamma=gamma)


def _unwrapped(env: Any, make_options: dict[str, Any]) -> Any:
    gymnasium = gymnasium_module()
    if isinstance(env, str):
        try:
            env = gymnasium.make(env, **make_options)
        except gymnasium.error.Error as error:
            raise SandboxError(" ".join(str(error).split())) from None
    elif make_options:
        raise SandboxError(tr("Options go with an environment's id, not with one that is already made."))
    while isinstance(env, gymnasium.Wrapper):
        if isinstance(env, gymnasium.RewardWrapper | gymnasium.ActionWrapper):
            cause = tr(
                "{wrapper} changes the model, but not env.P. Pass env.unwrapped to do without it.",
                wrapper=type(env).__name__,
            )
            raise SandboxError(cause)
        env = env.env
    if not hasattr(env, "P"):
        raise SandboxError(tr("{name} does not list its model in env.P.", name=quote(type(env).__name__)))
    if getattr(env, "fickle_passenger", False):
        raise SandboxError(tr("A fickle passenger is not part of env.P, so this model would be wrong."))
    return env


def _kind(env: Any) -> str | None:
    return next((cls.__name__ for cls in type(env).__mro__ if cls.__name__ in _ACTION_NAMES), None)


def _entries(table: Any) -> Iterable[tuple[Any, Any]]:
    return table.items() if hasattr(table, "items") else enumerate(table)


def _table(env: Any) -> TableWorld:
    names = dict(enumerate(_ACTION_NAMES.get(_kind(env) or "", ())))
    try:
        transitions = {
            str(state): {
                names.get(action, str(action)): [
                    {"p": float(p), "to": str(to), "reward": float(reward), "done": bool(done)}
                    for p, to, reward, done in outcomes
                ]
                for action, outcomes in _entries(actions)
            }
            for state, actions in _entries(env.P)
        }
    except (TypeError, ValueError):
        cause = tr("env.P[state][action] must list (probability, next state, reward, terminated).")
        raise SandboxError(cause) from None
    chances = np.asarray(getattr(env, "initial_state_distrib", ()), float)
    starts = np.flatnonzero(chances)
    notes = ""
    if len(starts) and not np.allclose(chances[starts], chances[starts[0]]):
        notes = tr("The environment favours some start states. Here they are all equally likely.")
    world = TableWorld.from_transitions(transitions, list(map(str, starts)), notes=notes)
    check(world)
    return world


def _drawn(env: Any) -> GridWorld | None:
    """The grid that the environment seems to be. Rewards and slip are read off its P."""
    tiles: dict[str, Tile]
    if _kind(env) == "FrozenLakeEnv":
        cells = [letter.decode() for letter in env.desc.ravel()]
        cells, width = [letter if letter in "SGH" else FLOOR for letter in cells], env.desc.shape[1]
        tiles = {"H": Tile(label="Hole", terminal=True), "G": Tile(terminal=True)}
    elif _kind(env) == "CliffWalkingEnv":
        height, width = env.shape
        cells = [*FLOOR * width * (height - 1), START, *"C" * (width - 2), "G"]
        tiles = {"C": Tile(label="Cliff", reward=-100.0, teleport=(height - 1, 0)), "G": Tile(terminal=True)}
    else:
        return None
    if len(cells) != len(env.P):
        return None

    moves = [
        move for state, cell in enumerate(cells) if cell not in "GH" for _, move in _entries(env.P[state])
    ]
    # The highest reward of landing on each kind of cell: a fall from the cliff lands on the start too.
    paid = dict(sorted((cells[to], float(reward)) for move in moves for _, to, reward, _ in move))
    step_reward = paid.get(FLOOR, paid.get(START, 0.0))
    for letter in paid.keys() & tiles.keys() & {"G", "H"}:
        tiles[letter] = structs.replace(tiles[letter], reward=paid[letter])
    sideways = float(moves[0][0][0]) if moves and len(moves[0]) == 3 else 0.0
    rows = tuple("".join(cells[first : first + width]) for first in range(0, len(cells), width))
    return GridWorld(rows, tiles, Rules(step_reward, slip=Slip(sideways, sideways) if sideways else None))


def _same_model(grid: GridWorld, table: TableWorld) -> bool:
    """Whether the starts are the same, and so is every move from a cell that is not terminal."""
    mdp = grid.compile()
    if tuple(mdp.start.tolist()) != table.start:
        return False
    outcomes, terminal = mdp.outcomes, (mdp.action_counts == 0).tolist()
    for state, actions in enumerate(table.actions):
        if terminal[state]:
            continue
        if sorted(actions) != sorted(grid.rules.actions):
            return False
        for action, name in enumerate(actions):
            surplus: dict[tuple[int, float, bool], float] = defaultdict(float)
            for p, to, reward, done in table.outcomes.of(state, action):
                surplus[to, reward, done] += p
            for p, to, reward, _ in outcomes.of(state, grid.rules.actions.index(name)):
                surplus[to, reward, terminal[to]] -= p
            if max(map(abs, surplus.values())) > 1e-12:
                return False
    return True
