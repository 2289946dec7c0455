"""p(s′, r | s, a), spelled out: one row per outcome."""

from typing import NamedTuple

from engine.arrays import Bools, Floats, Ints


class Outcome(NamedTuple):
    probability: float
    next_state: int
    reward: float
    done: bool  # the episode ends here, whatever `next_state` is


class Outcomes(NamedTuple):
    """Every outcome of an MDP in flat arrays, grouped by state and then by action.

    A *pair* is a state with one of its actions. Action `a` of state `s` is pair `first_pair[s] + a`, and
    the outcomes of pair `i` are the rows from `first_outcome[i]` up to `first_outcome[i + 1]`.
    """

    first_pair: Ints  # int64, one per state and one more
    first_outcome: Ints  # int64, one per pair and one more
    probability: Floats
    next_state: Ints  # int32
    reward: Floats
    done: Bools

    def of(self, state: int, action: int) -> list[Outcome]:
        pair = self.first_pair[state] + action
        rows = slice(self.first_outcome[pair], self.first_outcome[pair + 1])
        columns = (self.probability, self.next_state, self.reward, self.done)
        return list(map(Outcome, *(column[rows].tolist() for column in columns)))
