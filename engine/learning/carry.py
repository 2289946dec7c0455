"""Moving a learner into an edited world with what it has learned, as in the blocking maze."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.learning.agent import NOTHING
from engine.learning.learner import Learner, Task
from engine.learning.rules import ENDED


class Match(NamedTuple):
    """The new number of each old state and pair, or NOTHING. A terminal state has no match.

    Each array ends in one more NOTHING, so that looking up NOTHING gives NOTHING.
    """

    states: Ints
    pairs: Ints


def carried(learner: Learner, task: Task, found: Match) -> Learner:
    """A learner for `task` that goes on from `learner`. Only the world may differ, and not the settings."""
    successor = Learner(task, 0)
    old, new = learner.agent, successor.agent
    new.dice[:] = old.dice
    for name in old.now.dtype.names:
        new.now[name] = old.now[name]

    entries = found.states if task.algorithm.predicts else found.pairs
    for source, target in zip((*old.table, *old.twin), (*new.table, *new.twin), strict=True):
        _copy(source, target, entries)
    _copy(old.visits, new.visits, found.pairs)
    _copy(old.first_visits, new.first_visits, found.pairs)

    if len(old.remembered):
        # Dyna's model stays as it was, wrong or not, but for the moves into states that are gone.
        tried = old.remembered[: old.now["remembered"]]
        led_to = old.model_next_states[tried]
        leads_to, ended = found.states[led_to], led_to == ENDED
        kept = (found.pairs[tried] != NOTHING) & (ended | (leads_to != NOTHING))
        pairs = found.pairs[tried[kept]]
        new.remembered[: len(pairs)], new.now["remembered"] = pairs, len(pairs)
        new.model_rewards[pairs] = old.model_rewards[tried[kept]]
        new.model_next_states[pairs] = np.where(ended, ENDED, leads_to)[kept]

    length, state = old.now["length"], found.states[old.now["state"]]
    new.episode_pairs[:length] = found.pairs[old.episode_pairs[:length]]
    new.episode_rewards[:length] = old.episode_rewards[:length]
    new.now["state"], new.now["pair"], new.now["last_length"] = state, found.pairs[old.now["pair"]], 0
    if state == NOTHING or (length == 0 and state not in task.environment.starts):
        successor.begin_episode()
    return successor


def _copy(source: NDArray[Any], target: NDArray[Any], places: Ints) -> None:
    places = places[: len(source)]
    target[places[places != NOTHING]] = source[places != NOTHING]
