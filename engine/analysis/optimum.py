"""The exact answers that comparisons are measured against, found in pieces that can be cancelled."""

from collections.abc import Generator
from typing import TypeVar

from engine.arrays import largest
from engine.learning.truth import Work
from engine.model.mdp import MDP
from engine.planning import algorithms
from engine.planning.problem import Problem
from engine.planning.solution import Solution
from engine.settings import Settings

Report = TypeVar("Report")
Answer = TypeVar("Answer")

_PRECISION = 1e-10  # of the largest reward


def optimum(mdp: MDP, gamma: float) -> Work[Solution]:
    """V* and all that follows from it. The precision follows the rewards' size, and not the user's θ."""
    theta = _PRECISION * max(largest(mdp.outcomes.reward), 1.0)
    problem = Problem(mdp, Settings("fastest", gamma, theta))
    steps = algorithms.steps(problem)
    while not (step := next(steps)).stop:
        yield
    return Solution(problem, step)


def reporting(report: Report, work: Work[Answer]) -> Generator[Report, None, Answer]:
    """Do `work`, and yield `report` wherever it pauses."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        yield report
