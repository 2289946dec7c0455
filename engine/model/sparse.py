"""An MDP given as a list of outcomes: any table."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Floats, Ints, frozen, owners
from engine.errors import SandboxError
from engine.jit import kernel
from engine.model.layouts import ROUNDING, SparseLayout
from engine.model.mdp import MDP
from engine.model.outcomes import Outcome, Outcomes
from engine.text import tr

SUM_TOLERANCE = 2e-6  # lets through float32 arrays, and thirds typed to six places


class SparseMDP(MDP):
    def __init__(
        self,
        outcomes: Outcomes,
        actions: Sequence[tuple[str, ...]],
        start: Sequence[int] = (),
        state_name: Callable[[int], str] = str,
    ) -> None:
        self._actions = actions
        self._outcomes = _summing_to_one(Outcomes(*(frozen(a.view()) for a in outcomes)), actions, state_name)
        self.n_states = len(actions)
        self.start = frozen(np.array(start, np.int64))
        self.layout = SparseLayout.of(self._outcomes)
        self.size = len(outcomes.probability) + self.n_states
        self.max_fanout = int(np.diff(outcomes.first_outcome).max(initial=0))

    @property
    def first_pair(self) -> Ints:
        return self._outcomes.first_pair

    @property
    def outcomes(self) -> Outcomes:
        return self._outcomes

    def outcomes_of(self, state: int, action: int) -> list[Outcome]:
        return self._outcomes.of(state, action)

    def action_names(self, state: int) -> tuple[str, ...]:
        return self._actions[state]

    def action_named(self, name: str) -> Ints:
        return np.array([names.index(name) if name in names else -1 for names in self._actions], np.int32)


def probability_sums(outcomes: Outcomes) -> Floats:
    """Each pair's total probability."""
    sums = np.empty(len(outcomes.first_outcome) - 1)
    _fill_sums(len(outcomes.probability), outcomes.first_outcome, outcomes.probability, sums)
    return sums


@kernel
def _fill_sums(first: Ints, terms: Floats, sums: Floats) -> None:
    for group in range(len(sums)):
        total = 0.0
        for row in range(np.uint64(first[group]), np.uint64(first[group + 1])):
            total += terms[row]
        sums[group] = total


def _summing_to_one(
    outcomes: Outcomes, actions: Sequence[tuple[str, ...]], state_name: Callable[[int], str]
) -> Outcomes:
    sums = probability_sums(outcomes)
    errors = np.abs(sums - 1)
    if not errors.max(initial=0) <= SUM_TOLERANCE:
        pair = int(np.argmax(~(errors <= SUM_TOLERANCE)))
        state = int(owners(outcomes.first_pair)[pair])
        raise SandboxError(
            tr(
                'State "{state}", action "{action}": the probabilities sum to {total}, not 1.',
                state=state_name(state),
                action=actions[state][pair - outcomes.first_pair[state]],
                total=f"{sums[pair]:.10g}",
            )
        )
    if errors.max(initial=0) <= ROUNDING:
        return outcomes
    return outcomes._replace(probability=frozen(outcomes.probability / sums[owners(outcomes.first_outcome)]))
