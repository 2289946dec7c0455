"""A planning algorithm, as a run that the worker can drive."""

from functools import partial

from engine.arrays import Floats
from engine.planning import algorithms
from engine.planning.problem import Problem
from engine.planning.solution import Solution
from engine.planning.step import Phase
from engine.settings import Settings
from engine.text import tr
from engine.worlds.carry import carry_values
from engine.worlds.grid import GridWorld
from engine.worlds.policy import policy_weights
from engine.worlds.world import World
from gui.board.shading import Arrows, Scale
from gui.document import differences
from gui.plots.chart import Chart, Curve, Line
from gui.runs.arrows import arrows_for
from gui.runs.foresight import foreseen_scale
from gui.runs.frame import Frame, Run
from gui.runs.planning_status import FASTEST, status_of

MOST_MARKS = 100


class PlanningRun:
    def __init__(self, world: World, settings: Settings, last: Run | None = None) -> None:
        self.world = world
        same_model = last is not None and differences(last.world, world) <= {
            "solver",
            "policy",
            "name",
            "notes",
        }
        self.mdp = last.mdp if last and same_model else world.compile()
        self._last_answer = last.answer if isinstance(last, PlanningRun) else None
        guess = None
        if settings.algorithm == FASTEST and self._last_answer:
            guess = carry_values(*self._last_answer, world)
        own_policy = None if world.policy is None else policy_weights(world, self.mdp)
        self.problem = Problem(self.mdp, settings, own_policy, guess)

        self._steps = algorithms.steps(self.problem)
        self.step = next(self._steps)
        self._deltas = Curve()
        self._improvements: list[float] = []
        self._scale: Scale | None = None
        self._frame: Frame | None = None

    @property
    def finished(self) -> bool:
        return self.step.stop is not None

    @property
    def answer(self) -> tuple[World, Floats] | None:
        """The latest converged values, of this run or an earlier one: the next run can start from them."""
        return (self.world, self.step.values) if self.step.stop == "converged" else self._last_answer

    def advance(self) -> bool:
        step = self.step = next(self._steps)
        self._frame = None
        if self.problem.settings.algorithm == FASTEST:
            return self.finished  # its steps are only chances to cancel
        if step.delta is not None:
            self._deltas.add(step.sweep, step.delta)
        elif step.phase is Phase.IMPROVEMENT and len(self._improvements) < MOST_MARKS:
            self._improvements.append(step.sweep + 0.5)
        return True

    def advance_phase(self) -> bool:
        """An evaluation goes on to its last sweep; anything else is a phase by itself."""
        shown, step, settings = self.advance(), self.step, self.problem.settings
        if step.phase is not Phase.EVALUATION:
            return shown
        uses_rounds = "sweeps_per_round" in algorithms.ALGORITHMS[settings.algorithm].options
        return (
            self.finished or step.settled or (uses_rounds and step.round_sweeps == settings.sweeps_per_round)
        )

    def rush(self) -> None:
        self.advance()

    def forget_frame(self) -> None:
        self._frame = None

    def frame(self) -> Frame:
        if self._frame is None:
            step, solution = self.step, Solution(self.problem, self.step)
            self._scale = (
                self._scale or (Scale() if self.finished else foreseen_scale(self.problem))
            ).including(solution.values)
            self._frame = Frame(
                world=self.world,
                mdp=self.mdp,
                settings=self.problem.settings,
                index=step.index,
                finished=self.finished,
                values=solution.values,
                scale=self._scale,
                status=status_of(solution),
                chart=self._chart(),
                arrows=partial(policy_arrows, self.world, solution),
                phase=step.phase,
                solution=solution,
            )
        return self._frame

    def _chart(self) -> Chart:
        settings = self.problem.settings
        x, y = self._deltas.points()
        if settings.algorithm != FASTEST:
            hint = tr("The largest change in each sweep is plotted here.")
        else:
            hint = tr("The fastest method does not go sweep by sweep. Press Run to watch one that does.")
        return Chart(
            tr("sweep"),
            tr("largest change"),
            (Line(tr("delta"), x, y),) if len(x) else (),
            threshold=("θ", settings.theta),
            marks=tuple(self._improvements) if len(x) else (),
            marks_name=tr("policy improved"),
            hint=hint,
        )


def policy_arrows(world: World, solution: Solution) -> Arrows | None:
    step = solution.step
    if step.stop == "undefined" or step.phase is Phase.PROGRESS:
        return None
    evaluating = solution.problem.settings.algorithm == "policy-evaluation"
    if step.policy is not None and (evaluating or step.stop != "converged"):
        return arrows_for(world, solution.problem.mdp, step.policy > 0, "current")
    if step.index and not isinstance(world, GridWorld):
        return arrows_for(world, solution.problem.mdp, solution.best, "best")
    return Arrows(solution.best_mask, tr("Arrows: best actions")) if step.index else None
