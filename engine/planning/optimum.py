"""V*, as the yardstick for other runs, policies and learners."""

from engine.arrays import largest
from engine.model.mdp import MDP
from engine.planning import algorithms
from engine.planning.problem import Problem
from engine.planning.solution import Solution
from engine.settings import Settings
from engine.work import Work


def optimum(mdp: MDP, gamma: float, precision: float = 1e-10) -> Work[Solution]:
    """`precision` is a share of the largest reward. Past what floating point can prove, that has to do."""
    problem = Problem(mdp, Settings("fastest", gamma, precision * max(mdp.largest_reward, 1.0)))
    steps = algorithms.steps(problem)
    while not (step := next(steps)).stop:
        yield
    bound = step.error_bound
    if step.stop == "limit" and bound is not None and bound <= 1e-6 * largest(step.values):
        step = step.but(stop="converged", reason="")
    return Solution(problem, step)
