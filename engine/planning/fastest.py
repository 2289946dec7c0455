"""The quickest route to V*, with a certified error. Its guesses are free; only the last sweep is trusted."""

from collections.abc import Generator, Iterator

import numpy as np

from engine.arrays import Floats, frozen, largest
from engine.model.layouts import SparseLayout
from engine.planning import bounds, marching, policies, undiscounted
from engine.planning.policy_iteration import improve, solve_policy
from engine.planning.problem import Problem
from engine.planning.step import Phase, Step
from engine.planning.sweeps import overflow, sweep
from engine.text import tr

# In backups per state.
_BUDGET_FOR_A_GUESS = 20
_BUDGET_FOR_A_MARCH = 400  # about the cost of one linear solve

_OUTCOMES_BETWEEN_STEPS = 30_000_000  # some 10 ms

Stage = Generator[Step, None, Step]  # yields its steps, and returns the last


def fastest(problem: Problem, after: Step) -> Iterator[Step]:
    """Its state is too large to keep in a step, so it goes on from one by starting again."""
    start = Step(problem.initial_values, problem.initial_values)
    return (step for step in _attempts(problem, start) if step.index > after.index)


def _attempts(problem: Problem, step: Step) -> Iterator[Step]:
    """Try the cheap ways first. Each starts from what the one before it left."""
    guess = _usable_guess(problem)
    if _mixes_well(problem):
        step = yield from _certify(problem, step, step.values if guess is None else guess)
    else:
        if guess is not None:
            step = yield from _march(problem, step, marching.from_values(guess), _BUDGET_FOR_A_GUESS)
        if not step.stop:
            march = marching.from_scratch(
                problem.layout, problem.mdp.size, problem.gamma, problem.initial_values
            )
            step = yield from _march(problem, step, march, _BUDGET_FOR_A_MARCH)
            spent = march.cursor[marching.BACKUPS] / problem.mdp.n_states
            while not step.stop and spent < _BUDGET_FOR_A_MARCH and step.sweep < 6 and not step.idle_sweeps:
                march = marching.from_values(step.values)
                step = yield from _march(problem, step, march, _BUDGET_FOR_A_MARCH - spent)
                spent += march.cursor[marching.BACKUPS] / problem.mdp.n_states
    if not step.stop:
        yield from _iterate_policies(problem, step)


def _usable_guess(problem: Problem) -> Floats | None:
    guess, start = problem.guess, problem.initial_values
    if guess is None or guess.shape != start.shape or not np.isfinite(guess).any():
        return None
    known = np.isfinite(guess)
    return frozen(np.where(np.isinf(start), start, np.where(known, guess, guess[known].min())))


def _mixes_well(problem: Problem) -> bool:
    """Whether a few steps reach much of the world. Then values have no direction to be solved in."""
    if not isinstance(problem.mdp.layout, SparseLayout):
        return False
    first_pair, first_outcome, _, next_state, _ = problem.mdp.layout
    counts = problem.mdp.action_counts
    reached = frontier = {int(np.argmax(np.roll(counts, len(counts) // 2)) - len(counts) // 2) % len(counts)}
    for _ in range(12):
        ahead: set[int] = set()
        for state in frontier:
            ahead.update(
                next_state[first_outcome[first_pair[state]] : first_outcome[first_pair[state + 1]]].tolist()
            )
            if len(reached) + len(ahead) > 2000:
                return True
        frontier, reached = ahead - reached, reached | ahead
    return False


def _target(problem: Problem, values: Floats) -> float:
    """The error to aim for. Tiny values are solved more finely than θ asks, so that their policy is right."""
    return problem.settings.theta * min(1.0, largest(values) or 1.0)


def _march(problem: Problem, step: Step, march: marching.March, backups_per_state: float) -> Stage:
    mdp, cursor = problem.mdp, march.cursor
    tolerance = _target(problem, march.values) * max(1 - problem.gamma, 1e-4) / 4 ** (1 + step.sweep)
    budget, pause = int(backups_per_state * mdp.n_states), _OUTCOMES_BETWEEN_STEPS * mdp.n_states // mdp.size
    while True:
        marching.advance(20 * mdp.size, problem.layout, problem.gamma, march, tolerance, budget, pause + 1)
        if cursor[marching.FIRST] == mdp.n_states:
            return (yield from _certify(problem, step, frozen(march.values)))
        step = step.then(Phase.PROGRESS, progress=float(cursor[marching.END] / mdp.n_states))
        yield step


def _certify(problem: Problem, step: Step, values: Floats, last_chance: bool = False) -> Stage:
    """One true sweep tells how far `values` can be from V*."""
    if not np.isfinite(values).all():  # an estimate may overflow although V* does not
        values = frozen(np.where(np.isfinite(values), values, problem.initial_values))
    step = sweep(problem, step.but(policy=None, round=0, round_sweeps=0, earlier_rounds=()), values)
    assert step.delta is not None
    bound = bounds.error_bound(problem, step.values, step.delta, thorough=last_chance)
    step = step.but(error_bound=bound, settled=False)
    at_rounding = step.delta <= bounds.rounding_error(problem, step.values)
    if bound is not None and bound <= _target(problem, step.values):
        step = step.but(stop="converged", progress=1.0)
    elif last_chance or (at_rounding and bound is not None):
        step = _as_good_as_it_gets(problem, step)
    yield step
    return step


def _as_good_as_it_gets(problem: Problem, step: Step) -> Step:
    bound = step.error_bound
    if bound is None and problem.gamma < 1:
        raise overflow()
    if bound is None or bound <= problem.settings.theta:  # with no bound, a stable policy has to do
        return step.but(stop="converged", progress=1.0)
    reason = tr(
        "θ is too small for floating point: the error can only be proved to be under {bound:.2g}.",
        bound=bound,
    )
    return step.but(stop="limit", reason=reason, progress=1.0)


def _iterate_policies(problem: Problem, step: Step) -> Iterator[Step]:
    """Policy iteration, which needs few rounds wherever sweeps need many."""
    mdp = problem.mdp
    if problem.outlook is None:
        while not step.stop:
            assert step.delta is not None
            actions = policies.greedy(mdp, step.values, problem.gamma, tie=0.0).actions
            solving = step.but(policy=policies.taking_actions(mdp, actions))
            enough = _target(problem, step.values) * (1 - problem.gamma) / 4
            values = solve_policy(problem, solving, max(enough, step.delta / 1000)).values
            hopeless = step.idle_sweeps > 3 and step.delta < 1e-12 * largest(values)
            step = yield from _certify(problem, step, values, last_chance=hopeless)
        return

    choice = undiscounted.earning_choice(problem, step.values, step.delta or 0.0)[0]
    inner = undiscounted.with_ending_policy(
        problem, step.but(policy=policies.taking_pairs(choice, mdp.n_pairs))
    )
    while not inner.stop:
        inner = improve(problem, solve_policy(problem, inner))
        step = step.then(Phase.PROGRESS)
        yield step
    yield from _certify(problem, step, inner.values, last_chance=True)
