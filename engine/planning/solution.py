"""What the values of a step imply: Q, the best actions, and how far off they can be."""

from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints, frozen
from engine.planning import bounds, policies, sweeps, undiscounted
from engine.planning.problem import Problem
from engine.planning.step import Step
from engine.text import tr


class Solution:
    """Each part is worked out when it is first asked for."""

    def __init__(self, problem: Problem, step: Step) -> None:
        self.problem, self.step = problem, step
        self.values, self.stop, self.reason = step.values, step.stop, step.reason

    @cached_property
    def q(self) -> Floats:
        """Q(s, a) by pair."""
        return self.problem.mdp.action_values(self.values, self.problem.gamma)

    @property
    def policy(self) -> Ints:
        """Each state's greedy action, or -1 where there is none."""
        return self._greedy.actions

    @property
    def best(self) -> Bools:
        """By pair: whether the action is among the state's tied best."""
        return self._greedy.best

    @property
    def best_mask(self) -> Ints:
        """By state: bit a is set if action a is among the best. Enough for a grid's 8 moves."""
        return self._greedy.mask

    @cached_property
    def error_bound(self) -> float | None:
        """No value is farther than this from the exact one. None if no bound is known."""
        if self.stop == "undefined":
            return None
        if self.step.error_bound is not None:
            return self.step.error_bound
        return bounds.error_bound(self.problem, self.values, self._residual, thorough=self.stop is not None)

    @cached_property
    def notes(self) -> list[str]:
        """Sentences that explain infinite values, and anything else that γ = 1 forced."""
        notes = []
        if self.problem.outlook is not None and np.isneginf(self.values).any():
            notes.append(tr("−∞: from these states the episode may never end, and it keeps losing reward."))
        if self.problem.outlook is not None and np.isposinf(self.values).any():
            notes.append(tr("+∞: these states can reach a loop that gains reward for ever."))
        return [*notes, self.step.note] if self.step.note and self.stop != "undefined" else notes

    @cached_property
    def _residual(self) -> float:
        """At least what one more sweep would change."""
        problem, step = self.problem, self.step
        if problem.evaluated_policy is None:
            residual = sweeps.optimality_backups(problem, self.values, batched=step.sweep > 2)[1]
        else:
            residual = sweeps.policy_backups(problem, problem.evaluated_policy, self.values)[1]
        if self.stop == "converged" and problem.outlook is not None and problem.outlook.has_free_loops:
            return float(
                max(residual, step.lowest_delta)
            )  # standing still hides what an evaluation left undone
        return float(residual)

    @cached_property
    def _greedy(self) -> policies.Greedy:
        problem, mdp, outlook = self.problem, self.problem.mdp, self.problem.outlook
        if self.stop == "undefined":
            nothing = np.zeros(mdp.n_states, np.uint8)
            return policies.Greedy(
                nothing.astype(np.int32) - 1, np.zeros(mdp.n_pairs, bool), nothing, self.values
            )

        # Converged values stand for the exact ones, so what they cannot tell apart is tied.
        slack = 0.0
        if self.stop == "converged":
            slack = 10 * self._residual if outlook else self._residual * max(10, 2 / (1 - problem.gamma))
        found = policies.greedy(mdp, self.values, problem.gamma, slack=slack)
        if outlook is None or problem.evaluated_policy is not None:
            return found

        # Every way to +∞ ties, and so may standing still. Show actions that really earn the values.
        rich = np.isposinf(self.values)
        if self.stop and outlook.has_free_loops:
            choice, decided = undiscounted.earning_choice(problem, self.values, self._residual)
        elif rich.any():
            choice, decided = outlook.safe_choice, rich
        else:
            return found
        decided = decided & (choice >= 0)
        actions = np.where(decided, choice - mdp.first_pair[:-1], found.actions).astype(np.int32)
        best = found.best & ~rich[mdp.pair_state]
        best[choice[decided]] = True
        bits = np.where(decided & (actions < 8), 1 << actions.clip(0, 7), 0)
        mask = (np.where(rich, 0, found.mask) | bits).astype(np.uint8)
        return policies.Greedy(frozen(actions), frozen(best), frozen(mask), found.values)
