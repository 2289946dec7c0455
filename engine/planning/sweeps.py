"""One sweep as a step of a run, and when sweeping should stop."""

import math

import numpy as np

from engine.arrays import Floats, frozen, largest
from engine.errors import SandboxError
from engine.model import bellman
from engine.planning.problem import Problem
from engine.planning.step import Phase, Step
from engine.text import tr


def sweep(problem: Problem, step: Step, values: Floats, in_place: bool = False) -> Step:
    """Back up every state from `values`, each by its best action."""
    updated = values.copy() if in_place else np.empty_like(values)
    if not in_place and step.sweep > 1 and problem.batches:  # they take a few sweeps' time to prepare
        delta = problem.batches.sweep(problem.mdp.size, values, problem.gamma, updated)
    else:
        reading = frozen(updated.view()) if in_place else values
        delta = bellman.optimality_sweep(problem.mdp.size, problem.layout, reading, problem.gamma, updated)
    return swept(problem, step, Phase.SWEEP, values, updated, delta)


def evaluation_sweep(problem: Problem, step: Step, values: Floats) -> Step:
    """Back up every state from `values`, under the step's policy."""
    assert step.policy is not None
    mdp, updated = problem.mdp, np.empty_like(values)
    delta = bellman.expectation_sweep(
        mdp.size, problem.layout, mdp.first_pair, step.policy, values, problem.gamma, updated
    )
    return swept(problem, step, Phase.EVALUATION, values, updated, delta)


def swept(problem: Problem, step: Step, phase: Phase, previous: Floats, values: Floats, delta: float) -> Step:
    if not math.isfinite(delta):
        raise overflow()
    idle_sweeps = 0 if delta < step.lowest_delta else step.idle_sweeps + 1
    return step.then(
        phase,
        values=frozen(values),
        previous=previous,
        delta=float(delta),
        settled=bool(delta < problem.settings.theta) or _only_rounding(problem, values, delta, idle_sweeps),
        sweep=step.sweep + 1,
        round_sweeps=step.round_sweeps + (step.round > 0),
        backups=step.backups + len(values),
        lowest_delta=min(delta, step.lowest_delta),
        idle_sweeps=idle_sweeps,
    )


def overflow() -> SandboxError:
    return SandboxError(tr("The values overflow floating point. Use smaller rewards or a smaller γ."))


def _only_rounding(problem: Problem, values: Floats, delta: float, idle_sweeps: int) -> bool:
    """Whether delta is tiny and has long stopped shrinking, so that a smaller θ will never be met."""
    patience = 1000 if problem.gamma == 1 else min(100 + 10 / (1 - problem.gamma), 100_000)
    return idle_sweeps > patience and bool(delta <= 1e-9 * largest(values))


def finished(problem: Problem, step: Step, delta: float | None) -> Step:
    """End a run that has settled. It converged only if `delta` really got under θ."""
    if delta is None or delta < problem.settings.theta:
        return step.but(stop="converged")
    reason = tr(
        "θ is too small for floating point: the values keep changing by {delta:.2g} through rounding.",
        delta=delta,
    )
    return step.but(stop="limit", reason=reason)
