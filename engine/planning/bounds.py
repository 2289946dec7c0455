"""True bounds on the distance from some values to the exact ones, rounding included."""

import math
import sys
from dataclasses import replace

import numpy as np

from engine.arrays import Floats, largest
from engine.planning import policies, undiscounted
from engine.planning.problem import Problem

_MOST_STATES_FOR_A_SEARCH = 5000


def error_bound(problem: Problem, values: Floats, residual: float, thorough: bool = False) -> float | None:
    """`residual` is the most that one more sweep would change a value.

    Each step of an episode can add that much error, so the bound is the residual times the
    episode's length: 1 / (1 - γ) with discounting, and an expected number of steps without.
    """
    residual += rounding_error(problem, values)
    bound: float | None
    if problem.gamma < 1:
        bound = residual / (1 - problem.gamma)
    else:
        bound = _bound_from_step_costs(problem, values, residual)
        if bound is None and thorough and problem.mdp.n_states <= _MOST_STATES_FOR_A_SEARCH:
            bound = _bound_from_longest_episode(problem, values, residual)
    return bound if bound is not None and math.isfinite(bound) else None


def rounding_error(problem: Problem, values: Floats) -> float:
    """The most that floating point can put into one backup."""
    terms, size = problem.mdp.max_fanout + 6, largest(values)
    if (policy := problem.evaluated_policy) is not None:  # large action values can cancel in the average
        terms += int(problem.mdp.action_counts.max())
        size = max(size, largest(problem.mdp.action_values(values, problem.gamma)[policy > 0]))
    return terms * sys.float_info.epsilon / 2 * size


def _bound_from_step_costs(problem: Problem, values: Floats, residual: float) -> float | None:
    """If each step costs at least c and stopping pays at most R, an episode worth V has (R - V) / c steps."""
    graph, bounded = problem.graph, np.isfinite(values)
    usable = bounded[graph.pair_state]
    if not bounded.all():
        usable &= ~graph.entering(~bounded)
    stops = usable & (graph.stop_chance > 0)
    if not (usable & ~stops).any():
        return residual / float(graph.stop_chance.min(initial=1, where=stops))
    cost = -float(graph.rewards.max(initial=-np.inf, where=usable & ~stops))
    if cost <= 2 * residual:
        return None
    prize = float(((graph.rewards[stops] + cost) / graph.stop_chance[stops]).max(initial=0))
    return residual * (prize - float(values.min(initial=0, where=bounded))) / (cost - residual)


def _bound_from_longest_episode(problem: Problem, values: Floats, residual: float) -> float | None:
    """Count the steps of the shown policy, and of the longest way to go on by nearly best actions."""
    from engine.planning.linear import exact_values
    from engine.planning.outlook import best_with_quitting, expected_steps

    assert problem.outlook is not None
    graph, outlook, bounded = problem.graph, problem.outlook, np.isfinite(values)
    if problem.evaluated_policy is not None:
        return 2 * residual * largest(expected_steps(graph, outlook.unbounded))

    # From below: what one policy earns.
    choice = undiscounted.earning_choice(problem, values, residual)[0]
    chain = graph.under(policies.taking_pairs(choice, len(graph.rewards)))
    earned = exact_values(chain, 1.0, outlook.unbounded)
    if (chain.looping & bounded & chain.having(chain.rewards != 0)).any() or np.isnan(earned).any():
        return None
    noise = rounding_error(problem, values)
    with np.errstate(invalid="ignore"):
        below = largest(values - earned) + 10 * noise * largest(expected_steps(chain, outlook.unbounded))

        # From above: moving within a resting loop is free, so level the values there and do not count it.
        top_of_loop = np.zeros(graph.n_states)
        np.maximum.at(top_of_loop, outlook.loop_of_state[outlook.resting], values[outlook.resting])
        level = np.where(outlook.resting, top_of_loop[outlook.loop_of_state], values)
        advantages = np.where(bounded[graph.pair_state], graph.advantages(level), -np.inf)
        gain = float(advantages.max(initial=0, where=~outlook.resting_pairs)) + noise
        cutoff = math.sqrt(gain * largest(values))
        counting = replace(graph, rewards=(~outlook.resting_pairs).astype(float))
        steps, endless = best_with_quitting(counting, advantages >= -cutoff)
        above = 2 * gain * largest(steps)
        if (endless >= 0).any() or np.isnan(steps).any() or above > cutoff:
            return None
        return max(below, above + largest(level - values))
